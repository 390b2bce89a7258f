import type { VNode } from "preact";
import type { SourceSummary } from "../../input/review.js";
import { ANY } from "../filters.js";
import type { ShownReview } from "../report-data.js";
import { ReportContext, useReport } from "./context.js";
import { Heading, Open, SampleNote, Sentence } from "./parts.js";
import { type Column, Table } from "./table.js";

const SHOWN_TARGETS = 10;
const FIRST_FILES = 5;

function Read(): VNode {
  const { archive, words } = useReport();
  const languages = Object.entries(archive.overview.summary.languages) as [ShownReview["language"], number][];
  return (
    <div>
      <h3>{words.text("read")}</h3>
      <ul class="counts">
        {languages
          .sort((a, b) => b[1] - a[1])
          .map(([language, count]) => (
            <li key={language}>
              {words.messages.languages[language]}
              <Open filters={{ language }}>{words.number(count)}</Open>
            </li>
          ))}
      </ul>
    </div>
  );
}

function Skipped(): VNode {
  const { archive, words } = useReport();
  const skipped = Object.entries(archive.overview.summary.skipped);
  const names = new Map(Object.entries(words.messages.skipped));
  return (
    <div>
      <h3>{words.text("skipped")}</h3>
      <ul class="counts">
        {skipped.map(([reason, count]) => (
          <li key={reason}>
            {names.get(reason) ?? reason}
            <span>{words.number(count)}</span>
          </li>
        ))}
        {skipped.length === 0 && <li>{words.text("nothingSkipped")}</li>}
      </ul>
    </div>
  );
}

function Unmatched(): VNode {
  const { archive, words } = useReport();
  const { share, targets } = archive.overview.summary.unmatched;
  const named = targets
    .filter(({ reviews }) => reviews > 1)
    .slice(0, SHOWN_TARGETS)
    .map(({ target, reviews }) => [
      `${target}\u00a0(`,
      { text: words.number(reviews), filters: { unmatched: target } },
      ")",
    ]);
  return (
    <div>
      <h3>{words.text("unmatched")}</h3>
      <p class="ruled">
        <Sentence
          parts={words.parts("unmatchedText", { share: { text: words.percent(share), filters: { unmatched: ANY } } })}
        />{" "}
        {named.length > 0 && <Sentence parts={[words.text("unmatchedTargets"), " ", ...words.list(named), "."]} />}
      </p>
    </div>
  );
}

export function Sources(): VNode {
  const report = useReport();
  const { archive, words } = report;
  const { overall, summary } = archive.overview;
  const { sources, notes, domain, method, seed } = summary;
  const columns: Column<SourceSummary>[] = [
    { name: words.text("file"), cell: ({ name, platform }) => (platform ? `${name} (${platform})` : name) },
    {
      name: words.text("columns"),
      class: "prose",
      cell: (source) => [...new Set(Object.values(source.columns).flat())].join(", "),
    },
    { name: words.text("scale"), cell: ({ columns, scale }) => (columns.rating ? `${scale.min}–${scale.max}` : "–") },
    { name: words.text("reviews"), cell: ({ reviews }) => words.number(reviews) },
  ];
  return (
    // These counts are of the whole input, so their links must not keep to one entity.
    <ReportContext.Provider value={{ ...report, page: overall }}>
      <Heading title="sourcesTitle">
        {words.text("wholeInput")}{" "}
        {words.text("settings", { domain: words.messages.nouns[domain][0], method, seed: String(seed) })}
      </Heading>
      <div class="trio">
        <Read />
        <Skipped />
        {overall.aspects.length + summary.unmatched.share > 0 && <Unmatched />}
      </div>
      <Table label={words.text("file")} class="files" columns={columns} rows={sources} step={FIRST_FILES} />
      {notes.length > 0 && (
        <details>
          <summary>{words.text("notes")}</summary>
          <ul class="note" lang="en">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </details>
      )}
      <SampleNote />
    </ReportContext.Provider>
  );
}
