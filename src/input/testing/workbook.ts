import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cell(value: unknown, address: string): string {
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  const text = String(value ?? "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function rowsXml(rows: unknown[][]): string {
  const cells = (row: unknown[], number: number): string =>
    row.map((value, column) => cell(value, String.fromCharCode(65 + column) + number)).join("");
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join("");
}

/** An xlsx file. Each sheet is its rows (of at most 26 cells), or their XML. */
export function workbook(sheets: Record<string, unknown[][] | string>): Uint8Array {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at}"/>`);
  const links = names.map(
    (_, at) => `<Relationship Id="rId${at}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
  );
  const parts = [
    ["xl/workbook.xml", `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${links.join("")}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    ],
    ["xl/styles.xml", `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`],
    ...Object.values(sheets).map((rows, at) => [
      `xl/worksheets/sheet${at}.xml`,
      `<worksheet ${MAIN}><sheetData>${typeof rows === "string" ? rows : rowsXml(rows)}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}
