import { createReadStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { getMimeType } from "hono/utils/mime";
import { StarsiftError } from "../errors.js";
import { RESULT_FILES } from "../output/result-files.js";
import type { Jobs } from "./jobs.js";
import { answers, inspection, jobSettings, jobStatus, json, refusal } from "./schemas.js";

const params = z.object({ id: z.string() });
const bytes = { "application/octet-stream": { schema: z.string().openapi({ format: "binary" }) } };
const withSettings = {
  params,
  body: json("Overrides of what is worked out from the file; `{}` for none.", jobSettings),
};
const status = answers("The job as it stands.", jobStatus);

const upload = createRoute({
  method: "post",
  path: "/v1/jobs",
  summary: "Upload a file of reviews",
  request: {
    query: z.object({ name: z.string().default("reviews").describe("The file's name, which may name the entity.") }),
    body: { description: "The file itself.", content: bytes },
  },
  responses: { 201: status, default: refusal },
});
const look = createRoute({
  method: "post",
  path: "/v1/jobs/{id}/inspect",
  summary: "See how the file's columns would be read",
  request: withSettings,
  responses: { 200: answers("The columns, their roles and the first rows.", inspection), default: refusal },
});
const start = createRoute({
  method: "post",
  path: "/v1/jobs/{id}/start",
  summary: "Analyse the file",
  request: withSettings,
  responses: { 202: status, default: refusal },
});
const follow = createRoute({
  method: "get",
  path: "/v1/jobs/{id}",
  summary: "Follow a job's progress",
  request: { params },
  responses: { 200: status, default: refusal },
});
const cancel = createRoute({ ...follow, method: "post", path: "/v1/jobs/{id}/cancel", summary: "Stop the analysis" });
const remove = createRoute({
  ...follow,
  method: "delete",
  summary: "Stop a job, and delete its file and results",
  responses: { 204: { description: "It is gone." }, default: refusal },
});
const download = createRoute({
  method: "get",
  path: "/v1/jobs/{id}/files/{file}",
  summary: "Download a result",
  request: { params: params.extend({ file: z.enum(RESULT_FILES) }) },
  responses: { 200: { description: "The file.", content: bytes }, default: refusal },
});

export function addJobRoutes(app: OpenAPIHono, jobs: Jobs): void {
  app.openapi(upload, async (context) => {
    const { req } = context;
    if (!req.raw.body || req.header("content-type")?.startsWith("multipart/")) {
      throw new StarsiftError(
        "REQUEST_INVALID",
        "Send the file itself as the body, as `curl --data-binary @FILE` does.",
      );
    }
    const body = req.raw.body as unknown as AsyncIterable<Uint8Array>;
    const job = await jobs.add(req.valid("query").name, body, Number(req.header("content-length")));
    return context.json(job.status, 201);
  });
  app.openapi(look, async (context) =>
    context.json(await jobs.get(context.req.param("id")).inspect(context.req.valid("json")), 200),
  );
  app.openapi(start, (context) => {
    const job = jobs.get(context.req.param("id"));
    jobs.start(job, context.req.valid("json"));
    return context.json(job.status, 202);
  });
  app.openapi(follow, (context) => context.json(jobs.get(context.req.param("id")).status, 200));
  app.openapi(cancel, async (context) => {
    const job = jobs.get(context.req.param("id"));
    await job.cancel();
    return context.json(job.status, 200);
  });
  app.openapi(remove, async (context) => {
    await jobs.remove(jobs.get(context.req.param("id")));
    return context.body(null, 204);
  });
  app.openapi(download, (context) => {
    const { id, file } = context.req.valid("param");
    const job = jobs.get(id);
    if (job.status.state !== "done") throw new StarsiftError("JOB_STATE", `The job is ${job.status.state}, not done.`);
    context.header("Content-Type", getMimeType(file) ?? "application/octet-stream");
    context.header("Content-Disposition", `${file === "report.html" ? "inline" : "attachment"}; filename="${file}"`);
    return context.body(Readable.toWeb(createReadStream(join(job.resultFolder, file))) as ReadableStream, 200);
  });
}
