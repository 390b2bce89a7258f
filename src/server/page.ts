import { readFileSync } from "node:fs";
import type { OpenAPIHono } from "@hono/zod-openapi";
import { packageFile } from "../package-files.js";

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Starsift</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="main.css">
<main id="page"><noscript>This page needs JavaScript.</noscript></main>
<script src="main.js"></script>
</html>`;

/** The page where someone drops a file and gets its report. */
export function addPage(app: OpenAPIHono): void {
  const policy = "default-src 'self'; img-src data:; frame-ancestors 'none'";
  app.get("/", (context) => context.html(PAGE, 200, { "Content-Security-Policy": policy }));
  for (const [file, type] of Object.entries({ "main.js": "text/javascript", "main.css": "text/css" })) {
    const content = readFileSync(packageFile(`dist/server/browser/${file}`), "utf8");
    app.get(`/${file}`, (context) => context.body(content, 200, { "Content-Type": `${type}; charset=utf-8` }));
  }
}
