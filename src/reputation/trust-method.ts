/** `evidence` discounts a rating only for a reason; `paper` is the method of Özdemir (2023). */
export const TRUST_METHODS = ["evidence", "paper"] as const;

export type TrustMethod = (typeof TRUST_METHODS)[number];
