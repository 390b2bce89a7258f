import { threadId } from "node:worker_threads";
import { StarsiftError } from "../../../dist/errors.js";

export function obey(order, factor) {
  if (order === "refuse") throw new StarsiftError("TEST_REFUSED", "No.");
  if (order === "die") process.exit(3);
  while (order === "spin");
  return order === "where" ? threadId : order * factor;
}
