/** How many texts settle the usual language and the domain. */
export const TEXTS_SURVEYED = 500;
