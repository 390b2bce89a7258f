import { TOPIC_METHODS } from "../topics/settings.js";
import type { Method } from "./method.js";

export const METHODS = ["reader", "rules", ...TOPIC_METHODS] as const;

export type MethodName = (typeof METHODS)[number];

export const DEFAULT_METHOD: MethodName = "reader";

/** Imports only the method that is asked for. */
export async function loadMethod(name: MethodName): Promise<Method> {
  if (name === "reader") return (await import("./reader/method.js")).reader;
  if (name === "rules") return (await import("./rules/method.js")).rules;
  return (await import("./topics/method.js")).topicMethod(name);
}
