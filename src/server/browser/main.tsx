import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Inspection } from "../../input/inspect.js";
import type { JobSettings, JobStatus } from "../schemas.js";
import { api } from "./api.js";
import { Columns } from "./columns.js";
import { language, messages } from "./messages.js";
import { DropZone, Results, Working } from "./steps.js";
import "../../report/browser/styles/base.css";
import "../../report/browser/styles/parts.css";
import "./page.css";

const POLL_MILLISECONDS = 400;

function Page(): JSX.Element {
  const [job, setJob] = useState<JobStatus | null>(null);
  const [inspection, setInspection] = useState<Inspection | null>(null);
  const [settings, setSettings] = useState<JobSettings>({});
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const isActive = job?.state === "queued" || job?.state === "running";

  async function attempt(action: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setError("");
    await action().catch((failure: Error) => setError(failure.message));
    setBusy(false);
  }

  /** The job's id stays in the address, so that going back from the report, or reloading, finds it again. */
  async function open(opened: JobStatus): Promise<void> {
    history.replaceState(null, "", `#${opened.id}`);
    setJob(opened);
    setInspection(await api.inspect(opened.id, {}));
  }

  function change(update: JobSettings): void {
    const changed = { ...settings, ...update };
    setSettings(changed);
    if (job) attempt(async () => setInspection(await api.inspect(job.id, changed)));
  }

  async function startOver(): Promise<void> {
    if (job) await api.remove(job.id);
    location.replace(location.pathname);
  }

  useEffect(() => {
    if (location.hash) attempt(async () => open(await api.follow(location.hash.slice(1))));
  }, []);
  useEffect(() => {
    if (!job || !isActive) return;
    const poll = (): unknown => api.follow(job.id).then(setJob, (failure: Error) => setError(failure.message));
    const timer = setInterval(poll, POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [job?.id, isActive]);

  const problem = error || job?.error?.message || (job?.state === "uploaded" && inspection?.problem?.message);
  return (
    <>
      <h1>Starsift</h1>
      <p class="lede">{job?.name ?? messages.lede}</p>
      {problem && <p role="alert">{problem}</p>}
      {(!job || (busy && !inspection)) && (
        <DropZone busy={busy} onFile={(file) => attempt(async () => open(await api.upload(file)))} />
      )}
      {job && isActive && <Working job={job} onCancel={() => attempt(async () => setJob(await api.cancel(job.id)))} />}
      {job?.state === "done" && <Results job={job} />}
      {job && inspection && !isActive && job.state !== "done" && (
        <section>
          <h2>{messages.confirm}</h2>
          <fieldset disabled={busy}>
            <Columns inspection={inspection} settings={settings} onChange={change} />
            <button
              type="button"
              class="primary"
              onClick={() => attempt(async () => setJob(await api.start(job.id, settings)))}
            >
              {messages.analyse}
            </button>
          </fieldset>
        </section>
      )}
      {job && !isActive && (
        <button type="button" onClick={() => attempt(startOver)}>
          {messages.another}
        </button>
      )}
    </>
  );
}

document.documentElement.lang = language;
render(<Page />, document.getElementById("page") as HTMLElement);
