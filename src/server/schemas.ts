/** The bodies of requests and answers. The OpenAPI document is made from these. */
import { z } from "@hono/zod-openapi";
import { DOMAINS } from "../domains/domain.js";
import { DATE_ORDERS, FORMATS, ROLES } from "../input/options.js";
import { LANGUAGES } from "../languages/language.js";
import { METHODS } from "../opinions/methods.js";
import { POLARITIES } from "../opinions/opinion.js";
import { TRUST_METHODS } from "../reputation/trust-method.js";

const language = z.enum(LANGUAGES).optional().describe("Worked out from the text unless given.");
const domain = z.enum(DOMAINS);
const polarity = z.enum(POLARITIES);
const scale = z.object({ min: z.number(), max: z.number() });
// Never a string, which the library would take for a path.
const aspects = z
  .record(z.string(), z.array(z.string()))
  .optional()
  .describe("Your own aspects, each with its seed words.");
const texts = {
  text: z.string().optional().describe("One text. Give this or `texts`."),
  texts: z.array(z.string()).optional().describe("A batch."),
};

export const opinionsRequest = z.strictObject({
  ...texts,
  domain,
  language,
  aspects,
  method: z.enum(["reader", "rules"]).optional(),
});

export const sentimentRequest = z.strictObject({
  ...texts,
  model: z.string().optional().describe("A name from `/v1/models`; by default, the built-in model."),
  domain: domain.optional().describe("Helps the built-in model a little."),
  language,
});

export const parseRequest = z.strictObject({ ...texts, language });

export const jobSettings = z.strictObject({
  columns: z
    .partialRecord(z.enum([...ROLES, "groups"]), z.union([z.string(), z.array(z.string()), z.null()]))
    .optional(),
  groupBy: z.array(z.string()).optional(),
  scale: scale.optional(),
  aspectScale: scale.optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  entity: z.string().optional(),
  merge: z.record(z.string(), z.string()).optional(),
  format: z.enum(FORMATS).optional(),
  sheet: z.string().optional(),
  encoding: z.string().optional(),
  delimiter: z.string().optional(),
  domain: domain.optional(),
  aspects,
  language,
  reportLanguage: z.enum(LANGUAGES).optional(),
  method: z.enum(METHODS).optional(),
  trust: z.enum(TRUST_METHODS).optional(),
  seed: z.int().min(0).optional(),
});

export type OpinionsRequest = z.infer<typeof opinionsRequest>;
export type JobSettings = z.infer<typeof jobSettings>;

const offsets = { start: z.int(), end: z.int() };
const span = z.object({ ...offsets, text: z.string() }).describe("Offsets are UTF-16 code units.");
const problem = z.object({ code: z.string(), message: z.string() });

const errorAnswer = z.object({ error: problem }).openapi("Error");

export const reading = z
  .object({
    language: z.enum([...LANGUAGES, "other"]).nullable(),
    sentiment: z.number().nullable(),
    sentences: z.array(
      z.object({
        ...offsets,
        aspect: z.string().nullable(),
        scores: z.record(z.string(), z.number()),
        opinions: z.array(
          z.object({
            aspect: z.string().nullable(),
            polarity,
            score: z.number(),
            target: span.nullable(),
            opinion: span.nullable(),
          }),
        ),
      }),
    ),
  })
  .openapi("Reading");

export const sentiment = z
  .object({ polarity: polarity.nullable(), probability: z.number().nullable() })
  .describe("Null for a text that is empty or, with the built-in model, in another language.")
  .openapi("Sentiment");

export const parsedText = z.object({ conllu: z.string() }).openapi("ParsedText");

export const modelList = z.object({
  models: z.array(z.object({ name: z.string(), languages: z.array(z.string()), learner: z.string() })),
});

export const inspection = z
  .object({
    format: z.string(),
    platform: z.string().nullable(),
    columns: z.array(z.string()),
    roles: z.record(z.string(), z.array(z.string())),
    scale: scale.nullable(),
    rows: z.array(z.array(z.string())),
    notes: z.array(z.string()),
    problem: problem.nullable(),
  })
  .openapi("Inspection");

export const jobStatus = z
  .object({
    id: z.string(),
    name: z.string(),
    state: z.enum(["uploaded", "queued", "running", "done", "failed", "cancelled"]),
    progress: z.object({ stage: z.string(), reviews: z.number(), share: z.number().nullable() }).nullable(),
    notes: z.array(z.string()),
    error: problem.nullable(),
    files: z.array(z.string()),
  })
  .openapi("Job");

export type JobStatus = z.infer<typeof jobStatus>;

interface JsonBody<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function answers<Schema extends z.ZodType>(description: string, schema: Schema): JsonBody<Schema> {
  return { description, content: { "application/json": { schema } } };
}

/** Unless a body is required, a request of another content type skips validation. */
export function json<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): JsonBody<Schema> & { required: true } {
  return { ...answers(description, schema), required: true };
}

export const refusal = answers("The request was refused or failed.", errorAnswer);
