import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Archive } from "../archive.js";
import { titleOf } from "../headlines.js";
import { fragmentOf, parseView, type View } from "../view.js";
import { Wording } from "../wording.js";
import { Aspects } from "./aspects.js";
import { Comparison, hasComparison } from "./comparison.js";
import { type Report, ReportContext } from "./context.js";
import { Drivers } from "./drivers.js";
import { Findings } from "./findings.js";
import { ReviewPanel } from "./review-panel.js";
import { Sources } from "./sources.js";
import { TopBar } from "./top-bar.js";
import { Trends } from "./trends.js";
import { Trust } from "./trust.js";

const SECTIONS = [
  { name: "findings", Body: Findings },
  { name: "aspects", Body: Aspects, isWanted: ({ page }: Report) => page.aspects.length > 0 },
  {
    name: "drivers",
    Body: Drivers,
    isWanted: ({ page }: Report) => page.complaints.length + page.strengths.length > 0,
  },
  { name: "trends", Body: Trends },
  { name: "comparison", Body: Comparison, isWanted: hasComparison },
  { name: "trust", Body: Trust },
  { name: "sources", Body: Sources },
] as const;

function Sheet({ report }: { report: Report }): VNode {
  const { archive, page, words } = report;
  const sections = SECTIONS.filter((section) => !("isWanted" in section) || section.isWanted(report));
  return (
    <>
      <TopBar sections={sections.map(({ name }) => name)} />
      <main key={page.entity}>
        {sections.map(({ name, Body }) => (
          <section key={name} id={name} tabIndex={-1} aria-label={words.text(name)}>
            <Body />
          </section>
        ))}
      </main>
      <footer>{words.text("madeWith", { version: archive.overview.summary.version })}</footer>
    </>
  );
}

export function App({ archive }: { archive: Archive }): VNode {
  const { overview } = archive;
  const current = (): View => parseView(location.hash, overview.language);
  const [{ language, page, filters }, setView] = useState(current);
  useLayoutEffect(() => addEventListener("hashchange", () => setView(current())), []);

  // The filters stay out of this, so that typing in them does not draw the page behind again.
  const report = useMemo((): Report => {
    const words = new Wording(language, overview.summary);
    return { archive, page: archive.page(page), words, view: { language, page, filters: null } };
  }, [language, page]);
  const sheet = useMemo(() => <Sheet report={report} />, [report]);
  useEffect(() => scrollTo(0, 0), [page]);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${titleOf(report)} · Starsift`;
  }, [report]);

  /** Changing a filter does not add to the history, so that Back closes the reviews. */
  const change = (next: View["filters"]): void => {
    const view = { language, page, filters: next };
    location.replace(fragmentOf(view));
    setView(view);
  };
  return (
    <ReportContext.Provider value={report}>
      {sheet}
      {filters && <ReviewPanel filters={filters} onChange={change} />}
    </ReportContext.Provider>
  );
}
