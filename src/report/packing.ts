import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** A value as deflated JSON in base64, which is small and cannot be mistaken for markup. */
export type Packed<Value> = string & { readonly holds?: Value };

export function pack<Value>(value: Value): Packed<Value> {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as Value;
}
