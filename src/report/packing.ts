import { deflateRawSync } from "node:zlib";

/** A value as deflated JSON in base64, which is small and cannot be mistaken for markup. `unpack` is for the page. */
export type Packed<Value> = string & { readonly holds?: Value };

export function pack<Value>(value: Value): Packed<Value> {
  return deflateRawSync(JSON.stringify(value)).toString("base64");
}
