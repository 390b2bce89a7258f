import { detectDomain } from "../domains/detect-domain.js";
import type { ReviewSource } from "../input/review.js";
import { rescale, STARS } from "../ratings/scale.js";
import { majorityLanguage } from "../text/detect-language.js";
import { TEXTS_SURVEYED } from "../text/survey.js";
import { type Fitted, fitMethod, type Material } from "./fit.js";
import type { ReaderOptions } from "./options.js";
import type { Preview } from "./preview.js";
import { documentOf, hasText, type LanguageChoice } from "./text-reader.js";

/** Looks at the start of the input, and fits the method to it. */
export async function prepare(
  source: ReviewSource,
  preview: Preview,
  options: ReaderOptions,
  context: Omit<Material, "domain" | "sample">,
): Promise<{ fitted: Fitted; languages: LanguageChoice }> {
  const texts = await preview.first(TEXTS_SURVEYED, (review) => (hasText(review) ? review.text : undefined));
  const languages = { forced: options.language ?? null, fallback: options.language ?? majorityLanguage(texts) };

  const sample: Material["sample"] = async (size) => {
    const picked = await preview.first(texts.length > 0 ? size : 0, (review) => {
      const document = documentOf(review, languages);
      return document && { document, review };
    });
    const { sources } = source.summary();
    return picked.map(({ document, review }) => ({
      ...document,
      stars: review.rating === null ? null : rescale(review.rating, sources[review.source].scale, STARS),
    }));
  };
  const domain: Material["domain"] = async () => detectDomain(await sample(TEXTS_SURVEYED));
  return { fitted: await fitMethod(options, { ...context, domain, sample }), languages };
}
