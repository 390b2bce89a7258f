/** The state of the page, which lives in the URL's fragment. */
import { LANGUAGES, type Language } from "../languages/language.js";
import { FILTERS, type Filters } from "./filters.js";

export interface View {
  language: Language;
  /** The entity whose findings are shown, or none for all. */
  page?: string;
  /** Null while the reviews are closed. */
  filters: Filters | null;
}

export function parseView(fragment: string, usual: Language): View {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const given = FILTERS.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : []));
  return {
    language: LANGUAGES.find((language) => language === params.get("lang")) ?? usual,
    page: params.get("page") ?? undefined,
    filters: given.length > 0 || params.has("reviews") ? (Object.fromEntries(given) as Filters) : null,
  };
}

/** It is never a bare `#`, which would scroll to the top. */
export function fragmentOf({ language, page, filters }: View): string {
  const params = new URLSearchParams({ lang: language });
  if (page !== undefined) params.set("page", page);
  const given = FILTERS.filter((name) => filters?.[name]);
  for (const name of given) params.set(name, filters?.[name] ?? "");
  if (filters && given.length === 0) params.set("reviews", "all");
  return `#${params}`;
}
