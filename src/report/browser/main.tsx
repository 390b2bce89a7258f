/*! Includes Preact and fflate (MIT licence), and Observable Plot and D3 (ISC licence), © their authors. */
import { render } from "preact";
import { Archive } from "../archive.js";
import type { ReportData } from "../report-data.js";
import { App } from "./app.js";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/findings.css";
import "./styles/aspects.css";
import "./styles/trends.css";
import "./styles/comparison.css";
import "./styles/narrow.css";
import "./styles/reviews.css";
import "./styles/print.css";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as ReportData;
render(<App archive={new Archive(data)} />, document.getElementById("report") as HTMLElement);
