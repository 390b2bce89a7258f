/** Keeps e-mail addresses, IP addresses, and phone and booking numbers out of every output. */
import { createHash } from "node:crypto";
import { isIP } from "node:net";
import { columnWords } from "./names.js";

const PRIVATE_NAME =
  /\b(?:e ?mail\w*|mail|e ?posta\w*|ip|ipaddress|(?:phone|telephone|telefon\w*)(?! (?:model|brand|type|marka))|pnr|voucher|(?:reservation|booking|confirmation|order|rezervasyon|siparis)(?: ?(?:number|no|nr|id|code|ref|reference|numarasi|kodu)\b|$))\b/;
const PHONE_NAME = /^(?:mobile|cell|gsm|cep|tel|whats ?app)(?: (?:no|nr|number|tel|numarasi))?$/;
const PHONE = /^\+\d[\d ()-]{8,20}$/;
const EMAIL = /[^\s@]@[^\s@]{1,250}\.\w/;

export function isPrivateColumn(column: string): boolean {
  const name = columnWords(column).join(" ");
  return PRIVATE_NAME.test(name) || PHONE_NAME.test(name);
}

export function isPrivateValue(value: string): boolean {
  if (PHONE.test(value)) return true;
  return value.includes("@") ? EMAIL.test(value) : value.length > 6 && /[.:]/.test(value) && isIP(value) !== 0;
}

/** Replaces a private value by a hash, which stands for it wherever it recurs. */
export function disguise(value: string, fromPrivateColumn: boolean): string {
  if (!value || !(fromPrivateColumn || isPrivateValue(value))) return value;
  return createHash("sha256").update(`starsift:${value.toLowerCase()}`).digest("hex").slice(0, 16);
}
