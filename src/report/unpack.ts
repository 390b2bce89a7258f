import { inflateSync, strFromU8, strToU8 } from "fflate";
import type { Packed } from "./packing.js";

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as Value;
}
