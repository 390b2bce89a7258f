import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium(): string {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find(existsSync);
  if (found) return found;
  throw new Error(
    `Chromium was not found ${CHROMIUM_PATH ? `at ${CHROMIUM_PATH}` : "on PATH"}. Install it ` +
      "(Debian: `sudo apt install chromium`), or set CHROMIUM_PATH to the program of any Chrome or Chromium.",
  );
}

/** Starts the machine's own Chromium, without a window. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium() });
}
