import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { escapeUTF8 } from "entities";
import { packageFile } from "../package-files.js";
import { Archive } from "./archive.js";
import { assemble, type ReportInput } from "./assemble.js";
import { headlinesOf, ledeOf, titleOf } from "./headlines.js";
import { plainText, Wording } from "./wording.js";

function bundled(name: string): string {
  return readFileSync(packageFile(`dist/report/browser/${name}`), "utf8");
}

/** The whole of report.html. */
export function renderReport(input: ReportInput): string {
  const data = assemble(input);
  const archive = new Archive(data);
  const { overview } = archive;
  const words = new Wording(overview.language, overview.summary);
  const scope = { archive, page: archive.page(undefined), words };
  const title = escapeUTF8(titleOf(scope));
  // Mail and file previews run no script, so they get the findings as text.
  const preview = [
    plainText(ledeOf(scope)),
    ...headlinesOf(scope).map(
      ({ label, title, entity, text }) => `${label}: ${title}${entity ? ` (${entity})` : ""}. ${plainText(text)}`,
    ),
    words.text("needsScript"),
  ];
  const script = bundled("main.js");
  const hash = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="${overview.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<title>${title} · Starsift</title>
<link rel="icon" href="data:,">
<style>${bundled("main.css")}</style>
</head>
<body>
<noscript><main><h1>${title}</h1>${preview.map((line) => `<p>${escapeUTF8(line)}</p>`).join("")}</main></noscript>
<div id="report"></div>
<script id="data" type="application/json">${JSON.stringify(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}
