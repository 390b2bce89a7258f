import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { fold } from "../../text/fold.js";
import type { EntityRow } from "../report-data.js";
import { useReport } from "./context.js";

const LONGEST_MENU = 200;
const SUGGESTIONS = 50;

export function entitiesNamed(rows: EntityRow[], query: string): EntityRow[] {
  const wanted = fold(query.trim());
  return wanted ? rows.filter(({ name }) => fold(name).includes(wanted)) : rows;
}

interface Props {
  value: string | undefined;
  onChange(entity: string | undefined): void;
}

/** A menu of entities or, where there are too many for one, a field that suggests them. */
export function EntityPicker({ value, onChange }: Props): VNode {
  const { archive, words } = useReport();
  const { rows, summary } = archive.overview;
  const [typed, setTyped] = useState<string | null>(null);
  const list = useId();
  const all = words.text("allOf", { entities: words.entities(summary.entities) });
  const options = (names: string[]): VNode[] =>
    names.map((name) => (
      <option key={name} value={name}>
        {name}
      </option>
    ));
  if (summary.entities <= LONGEST_MENU) {
    return (
      <select
        aria-label={words.entity}
        value={value ?? ""}
        onChange={(event) => onChange(event.currentTarget.value || undefined)}
      >
        <option value="">{all}</option>
        {options(rows.map(({ name }) => name).sort(new Intl.Collator(words.language, { numeric: true }).compare))}
      </select>
    );
  }
  const type = (text: string): void => {
    setTyped(text);
    if (text === "" || rows.some(({ name }) => name === text)) onChange(text || undefined);
  };
  return (
    <>
      <input
        type="search"
        list={list}
        aria-label={words.entity}
        placeholder={all}
        value={typed ?? value ?? ""}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
      <datalist id={list}>
        {options(
          entitiesNamed(rows, typed ?? "")
            .slice(0, SUGGESTIONS)
            .map(({ name }) => name),
        )}
      </datalist>
    </>
  );
}
