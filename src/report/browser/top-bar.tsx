import type { VNode } from "preact";
import { fragmentOf } from "../view.js";
import type { MessageName } from "../wording.js";
import { reviewsLink, useReport } from "./context.js";
import { EntityPicker } from "./entity-picker.js";

const OTHER_LANGUAGE = { en: { language: "tr", name: "Türkçe" }, tr: { language: "en", name: "English" } } as const;

/** The URL's fragment holds the view, so sections are reached by script and not by anchors. */
function goTo(id: string): void {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

export function TopBar({ sections }: { sections: MessageName[] }): VNode {
  const report = useReport();
  const { archive, page, words, view } = report;
  const { language, name } = OTHER_LANGUAGE[view.language];
  return (
    <header class="top-bar">
      <div class="tools">
        <span class="brand">Starsift</span>
        {archive.overview.summary.entities > 1 && (
          <EntityPicker
            value={page.entity ?? undefined}
            onChange={(entity) => location.assign(fragmentOf({ ...view, page: entity }))}
          />
        )}
        <a class="button search" href={reviewsLink(report, {})}>
          {words.text("readReviews")}
        </a>
        <button type="button" class="print" onClick={() => print()}>
          {words.text("print")}
        </button>
        <a class="button" lang={language} href={fragmentOf({ ...view, language })}>
          {name}
        </a>
      </div>
      <nav aria-label={words.text("sections")}>
        {sections.map((section) => (
          <button key={section} type="button" onClick={() => goTo(section)}>
            {words.text(section)}
          </button>
        ))}
      </nav>
    </header>
  );
}
