import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { StarsiftError } from "../errors.js";

/** Any other `StarsiftError` is a fault in the request's content. */
const STATUSES: Record<string, ContentfulStatusCode> = {
  REQUEST_INVALID: 400,
  TOKEN_REQUIRED: 401,
  HOST_REFUSED: 403,
  ORIGIN_REFUSED: 403,
  NOT_FOUND: 404,
  JOB_STATE: 409,
  TOO_LARGE: 413,
  INPUT_LIMIT: 413,
  BUSY: 429,
  WORKER_DIED: 503,
};

export interface Problem {
  code: string;
  message: string;
}

/** An unexpected error's message stays out, since it may quote a review or a path. */
export function problemOf(error: unknown): Problem {
  if (error instanceof StarsiftError) return { code: error.code, message: error.message };
  if (error instanceof HTTPException) return { code: "REQUEST_INVALID", message: error.message };
  const { code, name } = error as NodeJS.ErrnoException;
  return { code: "INTERNAL", message: `The server could not do this (${code ?? name}).` };
}

export function errorResponse(error: Error, context: Context): Response {
  const problem = problemOf(error);
  if (problem.code === "BUSY") context.header("Retry-After", "1");
  // Browsers answer this by asking for the token, as a password.
  if (problem.code === "TOKEN_REQUIRED") context.header("WWW-Authenticate", 'Basic realm="Starsift"');
  if (error instanceof HTTPException) return context.json({ error: problem }, error.status);
  return context.json({ error: problem }, error instanceof StarsiftError ? (STATUSES[error.code] ?? 422) : 500);
}
