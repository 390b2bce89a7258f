export function figure(value: number | null | undefined, digits = 3): string {
  return value === null || value === undefined ? "–" : value.toFixed(digits).replace("-", "−");
}

/** Our figure, and the published one in brackets. */
export function beside(ours: number | null | undefined, published: number | undefined): string {
  return published === undefined ? figure(ours) : `${figure(ours)} (${figure(published)})`;
}

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function markdownTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
