/** The corpora that the reader learns from, and what each one does and does not label. */
import type { DomainName } from "../../src/domains/domain.js";
import { KNOWN_ASPECTS } from "../../src/opinions/reader/layout.js";

export interface CorpusLabel {
  aspect: string | null;
  category: string | null;
  polarity: string;
  target: string | null;
  opinion: string | null;
  /** A noun that would head the remark. */
  topic?: string;
}

export interface LabelledRow {
  text: string;
  labels: CorpusLabel[];
  rating?: number;
  /** Whether its labels name their topics. */
  topics?: boolean;
}

/** Habits of labelling that the product should not copy. Each gets a bias that is dropped at export. */
export const STYLES = ["mams", "cebab", "translated", "written", "model"] as const;

export interface Conventions {
  domain: DomainName;
  /** How often an example is seen in an epoch. */
  weight: number;
  /** `all` includes plain mentions, `judged` only those with an opinion, and `some` is silent about the rest. */
  targets?: "all" | "judged" | "some";
  opinions?: boolean;
  /** The aspects that are absent unless a label names them. */
  covers?: string[];
  /** Whether a plain mention counts as its aspect's presence. */
  mentions?: boolean;
  style?: (typeof STYLES)[number];
}

export interface LabelledSource extends Conventions {
  corpus: string;
  /** Whether a row is a review of many sentences. */
  wholeReviews?: boolean;
  /** Our aspects, of which the label means at least one. */
  aspectsOf?(label: CorpusLabel): string[];
}

/** Where a corpus's aspect is wider than ours. */
function widening(wider: Record<string, string[]>): (label: CorpusLabel) => string[] {
  return ({ aspect }) => (aspect ? (wider[aspect] ?? [aspect]) : []);
}

function productAspects({ category }: CorpusLabel): string[] {
  const rules: [RegExp, string[]][] = [
    [/price/i, ["value"]],
    [/^(shipping|shipment)/i, ["delivery"]],
    [/^(support|warranty)/i, ["support"]],
    [/performance/i, ["performance"]],
    [/usability/i, ["usability"]],
    [/design|portability|connectivity|style/i, ["design"]],
    [/^food quality/, ["quality", "performance"]],
    [/quality/i, ["quality"]],
    [/^(laptop|company|food|amazon).(general|misc|recomm|avail)/i, ["general"]],
  ];
  return (
    rules.find(([pattern]) => pattern.test(category ?? ""))?.[1] ?? ["quality", "performance", "usability", "design"]
  );
}

const service = ["service", "delivery"];
const fineRestaurant = {
  domain: "restaurant",
  covers: KNOWN_ASPECTS.restaurant,
  aspectsOf: widening({ service, misc: ["general"] }),
  targets: "judged",
} satisfies Partial<LabelledSource>;
const coarseRestaurant = {
  domain: "restaurant",
  covers: ["food", "service", "delivery", "ambiance", "price"],
  aspectsOf: widening({ food: ["food", "drinks"], service, misc: ["general", "location"] }),
} satisfies Partial<LabelledSource>;
const hotel = {
  domain: "hotel",
  covers: KNOWN_ASPECTS.hotel,
  aspectsOf: widening({ service: ["service", "checkin"], facilities: ["facilities", "swim", "activity"] }),
  targets: "judged",
} satisfies Partial<LabelledSource>;
const product = { domain: "product", covers: KNOWN_ASPECTS.product, aspectsOf: productAspects } as const;
const triplets = { targets: "some", opinions: true } as const;

export const LABELLED: LabelledSource[] = [
  { corpus: "en/semeval14-restaurants", ...coarseRestaurant, weight: 3, targets: "all", mentions: true },
  { corpus: "en/semeval15-restaurants", ...fineRestaurant, weight: 0.5, targets: "some" },
  { corpus: "en/semeval16-restaurants", ...fineRestaurant, weight: 0.7, targets: "some" },
  { corpus: "en/asqp-rest15", ...fineRestaurant, ...triplets, weight: 1 },
  { corpus: "en/asqp-rest16", ...fineRestaurant, ...triplets, weight: 1 },
  { corpus: "en/acos-restaurants", ...fineRestaurant, ...triplets, weight: 0.7 },
  { corpus: "en/aste-14res", domain: "restaurant", ...triplets, weight: 3 },
  { corpus: "en/mams-acsa", ...coarseRestaurant, weight: 0.5, mentions: true, style: "mams" },
  { corpus: "en/mams-atsa", domain: "restaurant", weight: 0.6, targets: "all", style: "mams" },
  { corpus: "en/cebab", ...coarseRestaurant, covers: [], weight: 0.3, style: "cebab" },
  { corpus: "en/oats-hotels", ...hotel, weight: 1.5, targets: "some" },
  { corpus: "en/oats-food", ...product, covers: ["value", "delivery"], weight: 0.2 },
  { corpus: "en/semeval14-laptops", domain: "product", weight: 2.5, targets: "all" },
  { corpus: "en/semeval16-laptops", ...product, weight: 0.6 },
  { corpus: "en/aste-14lap", domain: "product", ...triplets, weight: 1.2 },
  { corpus: "en/acos-laptops", ...product, weight: 0.3 },
  { corpus: "tr/semeval16-restaurants", ...fineRestaurant, weight: 3 },
  { corpus: "tr/mabsa-restaurant", ...fineRestaurant, weight: 1.2, style: "translated" },
  { corpus: "tr/mabsa-hotel", ...hotel, weight: 0.5, style: "translated" },
  { corpus: "tr/mabsa-laptop", ...product, weight: 0.5, targets: "some", style: "translated" },
  { corpus: "tr/mabsa-food", ...product, covers: ["value", "delivery"], weight: 0.3, style: "translated" },
  {
    corpus: "tr/hotel-aspects-silver",
    domain: "hotel",
    covers: KNOWN_ASPECTS.hotel.filter((aspect) => aspect !== "general"),
    aspectsOf: widening({ service: ["service", "checkin"] }),
    wholeReviews: true,
    weight: 0.7,
  },
];

function modelLabelled(corpus: string, domain: DomainName, weight: number): LabelledSource {
  const conventions = { targets: "all", opinions: true, mentions: true, style: "model" } as const;
  return { corpus, domain, weight, ...conventions, covers: KNOWN_ASPECTS[domain], aspectsOf: widening({}) };
}

/** Corpora of which a language model labelled some sentences, in `labels/`. */
export const MODEL_LABELLED: LabelledSource[] = [
  modelLabelled("en/yelp-restaurants", "restaurant", 1),
  modelLabelled("en/opentable", "restaurant", 1),
  modelLabelled("en/mams-acsa", "restaurant", 1),
  modelLabelled("en/tripadvisor", "hotel", 0.8),
  modelLabelled("en/semeval16-laptops", "product", 1),
  modelLabelled("en/acos-laptops", "product", 1.2),
  modelLabelled("en/amazon-instruments", "product", 0.8),
  modelLabelled("en/app-reviews", "app", 1),
  modelLabelled("en/aware-apps", "app", 1),
  modelLabelled("tr/tripadvisor-hotels", "hotel", 1),
  modelLabelled("tr/hotel-aspects-silver", "hotel", 1),
  modelLabelled("tr/humir-hotels", "hotel", 1),
  modelLabelled("tr/yemeksepeti", "restaurant", 1.5),
  modelLabelled("tr/trendyol-meals", "restaurant", 1),
  modelLabelled("tr/products", "product", 1),
];

/** Sentences that it wrote and labelled in the same way, in `written/`. */
export const MODEL_WRITTEN: LabelledSource[] = [
  modelLabelled("en/product-computers", "product", 1.2),
  modelLabelled("en/product-goods", "product", 1.2),
  modelLabelled("en/hotel-indirect", "hotel", 1.3),
  modelLabelled("en/restaurant-indirect", "restaurant", 1.3),
  modelLabelled("tr/hotel-indirect", "hotel", 1.3),
  modelLabelled("tr/restaurant-dining", "restaurant", 1.5),
];

/** Reviews with stars or a polarity, and how many of each side an epoch sees. They teach the review's sentiment. */
export const RATED: { corpus: string; domain: DomainName; perSide: number }[] = [
  { corpus: "en/tripadvisor", domain: "hotel", perSide: 220 },
  { corpus: "en/yelp-restaurants", domain: "restaurant", perSide: 100 },
  { corpus: "en/opentable", domain: "restaurant", perSide: 150 },
  { corpus: "en/amazon-instruments", domain: "product", perSide: 80 },
  { corpus: "en/app-reviews", domain: "app", perSide: 60 },
  { corpus: "en/aware-apps", domain: "app", perSide: 200 },
  { corpus: "tr/tripadvisor-hotels", domain: "hotel", perSide: 250 },
  { corpus: "tr/humir-hotels", domain: "hotel", perSide: 250 },
  { corpus: "tr/yemeksepeti", domain: "restaurant", perSide: 400 },
  { corpus: "tr/products", domain: "product", perSide: 100 },
];
