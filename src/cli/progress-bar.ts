import type { Progress } from "../pipeline/options.js";
import { say } from "./terminal.js";

const STAGES: Record<Progress["stage"], string> = {
  preparing: "Preparing",
  sampling: "Sampling ",
  reading: "Reading  ",
  weighing: "Weighing ",
  writing: "Writing  ",
};
const BAR_WIDTH = 30;
/** Away from a terminal, a long run says this often that it is alive. */
const LOG_INTERVAL_MS = 30_000;

export interface ProgressDisplay {
  show(progress: Progress): void;
  note(message: string): void;
  stop(): void;
}

function timeLeft(share: number, elapsedMs: number): string {
  const seconds = Math.ceil((elapsedMs * (1 - share)) / share / 1000);
  if (elapsedMs < 3000 || !Number.isFinite(seconds)) return "";
  return seconds < 90 ? `, ${seconds} s left` : `, ${Math.round(seconds / 60)} min left`;
}

/** A bar on a terminal, and an occasional line in a log. */
export async function progressDisplay(): Promise<ProgressDisplay> {
  let stageStart = { stage: "", time: 0 };
  let lastLogged = performance.now();
  const bars = process.stderr.isTTY ? await import("cli-progress") : null;
  const bar = bars && new bars.default.SingleBar({ format: "{line}", clearOnComplete: true, linewrap: true });
  return {
    show({ stage, reviews, share }) {
      const now = performance.now();
      if (stage !== stageStart.stage) stageStart = { stage, time: now };
      const count = reviews > 0 ? `${reviews.toLocaleString("en")} reviews` : "";
      const status = share ? `${Math.floor(share * 100)}%, ${count}${timeLeft(share, now - stageStart.time)}` : count;
      if (bar) {
        const filled = "█".repeat(Math.round((share ?? 0) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
        const line = `${STAGES[stage]} ${filled} ${status}`.slice(0, process.stderr.columns || undefined);
        if (bar.isActive) bar.update({ line });
        else bar.start(1, 0, { line });
      } else if (now - lastLogged > LOG_INTERVAL_MS) {
        say(`${STAGES[stage]} ${status}`);
        lastLogged = now;
      }
    },
    note(message) {
      bar?.stop();
      say(message);
    },
    stop: () => bar?.stop(),
  };
}
