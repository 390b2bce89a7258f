import { createRoute, OpenAPIHono, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { except } from "hono/combine";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { StarsiftError } from "../errors.js";
import { packageVersion } from "../package-files.js";
import { errorResponse } from "./errors.js";
import { loopbackHostOnly, requireToken, sameOriginOnly } from "./guards.js";
import { addJobRoutes } from "./job-routes.js";
import type { Jobs } from "./jobs.js";
import { inMegabytes, type Limits } from "./limits.js";
import type { ModelFolder } from "./models.js";
import { addPage } from "./page.js";
import { answers } from "./schemas.js";
import type { TextQueue } from "./text-queue.js";
import { addTextRoutes } from "./text-routes.js";

export interface AppParts {
  queue: TextQueue;
  jobs: Jobs;
  models: ModelFolder;
  limits: Limits;
  isLocal: boolean;
  token?: string;
  log(line: string): void;
}

const health = createRoute({
  method: "get",
  path: "/health",
  summary: "Say that the service is up",
  security: [],
  responses: { 200: answers("It is.", z.object({ version: z.string() })) },
});

/** Logs the route's pattern, not the URL, which may hold a file's name or a job's id. */
function logRequests(log: AppParts["log"]): MiddlewareHandler {
  return async (context, next) => {
    const start = performance.now();
    await next();
    log(
      `${context.req.method} ${routePath(context)} ${context.res.status} ${Math.round(performance.now() - start)} ms`,
    );
  };
}

function limitJson(maxSize: number): MiddlewareHandler {
  const onError = (): never => {
    throw new StarsiftError(
      "TOO_LARGE",
      `A JSON body may have ${inMegabytes(maxSize)}: send smaller batches, or a file.`,
    );
  };
  return except("/v1/jobs", bodyLimit({ maxSize, onError }));
}

export function createApp({ queue, jobs, models, limits, isLocal, token, log }: AppParts): OpenAPIHono {
  const version = packageVersion();
  const app = new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const [{ path, message }] = result.error.issues;
      throw new StarsiftError("REQUEST_INVALID", `${path.join(".") || "The body"}: ${message}`);
    },
  });
  app.onError(errorResponse);
  app.notFound((context) =>
    errorResponse(new StarsiftError("NOT_FOUND", "There is no such route: /openapi.json lists them."), context),
  );

  app.use(logRequests(log), secureHeaders({ strictTransportSecurity: false }), sameOriginOnly);
  if (isLocal) app.use(loopbackHostOnly);
  app.openapi(health, (context) => context.json({ version }, 200));
  if (token) app.use(requireToken(token));
  app.on("POST", ["/v1/opinions", "/v1/parse", "/v1/sentiment"], queue.admit);
  app.post("*", limitJson(limits.jsonBytes));

  addTextRoutes(app, queue, models);
  addJobRoutes(app, jobs);
  addPage(app);
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Starsift", version },
    security: token ? [{ token: [] }] : [],
  });
  return app;
}
