import type { VNode } from "preact";
import { POLARITIES } from "../../opinions/opinion.js";
import { ANY, type Filters } from "../filters.js";
import { type Report, useReport } from "./context.js";
import { EntityPicker } from "./entity-picker.js";

interface Props {
  filters: Filters;
  onChange(filters: Filters): void;
}

/** Names for the filters that numbers set and the form has no field for. */
function chipsOf({ archive, words }: Report, filters: Filters): [keyof Filters, string][] {
  const { complaints, strengths } = archive.page(filters.entity);
  const signals = new Map(Object.entries(words.messages.signals));
  const languages = new Map(Object.entries(words.messages.languages));
  const names: Partial<Record<keyof Filters, (value: string) => string>> = {
    subject(key) {
      const driver = [...complaints, ...strengths].find((own) => own.key === key);
      return `${words.text(key.startsWith("-") ? "negative" : "positive")}: ${driver ? words.subject(driver) : key.slice(1)}`;
    },
    unmatched: (target) => words.text("unmatched") + (target === ANY ? "" : `: ${target}`),
    scored: (aspect) => `${words.text("given")}: ${words.aspect(aspect)}`,
    column: (column) => `${words.column(column)}: ${filters.value ?? ""}`,
    discounted: (signal) => signals.get(signal)?.name ?? words.text("discounted"),
    language: (language) => languages.get(language) ?? language,
    id: (id) => words.text("oneReview", { id }),
  };
  return (Object.entries(filters) as [keyof Filters, string | undefined][]).flatMap(([name, value]) => {
    const label = value && names[name]?.(value);
    return label ? [[name, label] as [keyof Filters, string]] : [];
  });
}

export function FilterForm({ filters, onChange }: Props): VNode {
  const report = useReport();
  const { archive, words } = report;
  const { summary, overall } = archive.overview;
  const bind = (name: keyof Filters): { name: string; value: string; onInput(event: Event): void } => ({
    name,
    value: filters[name] ?? "",
    onInput: (event) => onChange({ ...filters, [name]: (event.currentTarget as HTMLInputElement).value }),
  });
  const menu = (name: "aspect" | "polarity", options: [value: string, label: string][]): VNode => (
    <label>
      {words.text(name)}
      <select {...bind(name)}>
        {[["", words.text("any")], ...options].map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
  const remove = (name: keyof Filters): void =>
    onChange({ ...filters, [name]: undefined, ...(name === "column" && { value: undefined }) });
  return (
    <search class="filters">
      <label class="query">
        {words.text("search")}
        <input type="search" {...bind("q")} />
      </label>
      {summary.entities > 1 && (
        <div class="field">
          {words.entity}
          <EntityPicker value={filters.entity} onChange={(entity) => onChange({ ...filters, entity })} />
        </div>
      )}
      {menu(
        "aspect",
        overall.aspects.map(({ name }) => [name, words.aspect(name)]),
      )}
      {menu(
        "polarity",
        POLARITIES.map((polarity) => [polarity, words.text(polarity)]),
      )}
      {overall.timeline &&
        (["from", "to"] as const).map((name) => (
          <label key={name}>
            {words.text(name)}
            <input type="date" {...bind(name)} />
          </label>
        ))}
      <div class="chips">
        {chipsOf(report, filters).map(([name, label]) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-label={words.text("remove", { name: label })}
            onClick={() => remove(name)}
          >
            {label} ×
          </button>
        ))}
        {Object.values(filters).some(Boolean) && (
          <button type="button" class="plain" onClick={() => onChange({})}>
            {words.text("clear")}
          </button>
        )}
      </div>
    </search>
  );
}
