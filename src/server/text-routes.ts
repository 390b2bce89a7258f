import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { StarsiftError } from "../errors.js";
import { BUILT_IN, type ModelFolder } from "./models.js";
import * as schemas from "./schemas.js";
import type { TextQueue } from "./text-queue.js";
import type { TextWork } from "./text-task.js";

const { answers, json, refusal } = schemas;

interface Texts {
  text?: string;
  texts?: string[];
}

export function addTextRoutes(app: OpenAPIHono, queue: TextQueue, models: ModelFolder): void {
  /** `text` is answered with one `result`, and `texts` with a list of them under `results`. */
  function addRoute<Request extends Texts>(
    path: string,
    summary: string,
    bodies: { request: z.ZodType<Request>; result: z.ZodType },
    workFor: (request: Omit<Request, keyof Texts>) => TextWork | Promise<TextWork>,
  ): void {
    const answer = z.union([bodies.result, z.object({ results: z.array(bodies.result) })]);
    const route = createRoute({
      method: "post",
      path,
      summary,
      request: { body: json("One text or a batch.", bodies.request as z.ZodType) },
      responses: { 200: answers("The result, or a result for each text.", answer), default: refusal },
    });
    app.openapi(route, async (context) => {
      const { text, texts, ...rest } = context.req.valid("json") as Request;
      if ((text === undefined) === (texts === undefined)) {
        throw new StarsiftError("REQUEST_INVALID", "Give either `text` or `texts`.");
      }
      const results = await queue.answer(await workFor(rest), texts ?? [text as string]);
      return context.json(texts ? { results } : results[0], 200);
    });
  }

  addRoute(
    "/v1/opinions",
    "Find the opinions in texts",
    { request: schemas.opinionsRequest, result: schemas.reading },
    (reader) => ({ kind: "opinions", reader }),
  );
  addRoute(
    "/v1/parse",
    "Parse texts into CoNLL-U",
    { request: schemas.parseRequest, result: schemas.parsedText },
    ({ language }) => ({ kind: "parse", language }),
  );
  addRoute(
    "/v1/sentiment",
    "Classify whole texts",
    { request: schemas.sentimentRequest, result: schemas.sentiment },
    async ({ model = BUILT_IN, domain = "hotel", language }) =>
      model === BUILT_IN
        ? { kind: "sentiment", reader: { domain, language } }
        : { kind: "saved-sentiment", model: await models.find(model) },
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/v1/models",
      summary: "List the sentiment models",
      responses: { 200: answers("The built-in model, then the saved ones.", schemas.modelList), default: refusal },
    }),
    async (context) => context.json({ models: await models.list() }, 200),
  );
}
