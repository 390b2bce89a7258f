import type { JSX } from "preact";
import type { Inspection } from "../../input/inspect.js";
import type { JobSettings } from "../schemas.js";
import { messages } from "./messages.js";

const SCALES = Object.fromEntries(["1–5", "0–5", "1–10", "0–10", "0–100"].map((scale) => [scale, scale]));

interface ChoiceProps {
  label: string;
  value: string;
  /** What an empty value means. */
  empty: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

function Choice({ label, value, empty, options, onChange }: ChoiceProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{empty}</option>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ColumnsProps {
  inspection: Inspection;
  settings: JobSettings;
  onChange(change: JobSettings): void;
}

/** What was chosen for each role, to confirm or change, above the file's first rows. */
export function Columns({ inspection, settings, onChange }: ColumnsProps): JSX.Element {
  const { columns, roles, rows, scale } = inspection;
  const setScale = (chosen: string): void => {
    const [min, max] = chosen.split("–").map(Number);
    onChange({ scale: chosen ? { min, max } : undefined });
  };
  return (
    <>
      <div class="choices">
        {Object.entries(messages.roles).map(([role, label]) => (
          <Choice
            key={role}
            label={label}
            value={(role === "text" ? (roles.text?.[0] ?? roles.liked?.[0]) : roles[role]?.[0]) ?? ""}
            empty={messages.none}
            options={columns.map((column) => [column, column])}
            onChange={(column) => onChange({ columns: { ...settings.columns, [role]: column || null } })}
          />
        ))}
        <Choice
          label={messages.scale}
          value={settings.scale ? `${settings.scale.min}–${settings.scale.max}` : ""}
          empty={messages.automatic + (scale && !settings.scale ? ` (${scale.min}–${scale.max})` : "")}
          options={Object.entries(SCALES)}
          onChange={setScale}
        />
        {(["dateOrder", "domain"] as const).map((name) => (
          <Choice
            key={name}
            label={messages[name]}
            value={settings[name] ?? ""}
            empty={messages.automatic}
            options={Object.entries(messages[`${name}s`])}
            onChange={(value) => onChange({ [name]: value || undefined })}
          />
        ))}
      </div>
      <h3>{messages.firstRows}</h3>
      <div class="rows">
        <table>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row}>
              {columns.map((column, index) => (
                <td key={column}>{row[index]}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    </>
  );
}
