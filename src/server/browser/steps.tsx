import type { JSX } from "preact";
import type { JobStatus } from "../schemas.js";
import { api } from "./api.js";
import { messages } from "./messages.js";

export function DropZone({ busy, onFile }: { busy: boolean; onFile(file: File): void }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  };
  // The input covers the whole zone, so the browser itself handles a dropped file.
  return (
    <label class="drop">
      <strong>{busy ? messages.sending : messages.drop}</strong>
      <span>{messages.formats}</span>
      <input type="file" disabled={busy} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

export function Working({ job, onCancel }: { job: JobStatus; onCancel(): void }): JSX.Element {
  const { progress, state } = job;
  const doing = progress?.stage === "writing" ? messages.writing : messages.working;
  return (
    <section aria-live="polite">
      <h2>{state === "queued" ? messages.waiting : doing}</h2>
      <progress value={progress?.share ?? undefined} />
      <p>{progress?.reviews ? progress.reviews.toLocaleString() : ""}</p>
      <button type="button" onClick={onCancel}>
        {messages.cancel}
      </button>
    </section>
  );
}

export function Results({ job }: { job: JobStatus }): JSX.Element {
  return (
    <section>
      <h2>{messages.ready}</h2>
      <p>
        <a class="button primary" href={api.fileUrl(job.id, "report.html")}>
          {messages.open}
        </a>
      </p>
      <p>{messages.downloads}</p>
      <ul class="files">
        {job.files.map((file) => (
          <li key={file}>
            <a class="plain" href={api.fileUrl(job.id, file)} download>
              {file}
            </a>
          </li>
        ))}
      </ul>
      <ul class="notes">
        {job.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}
