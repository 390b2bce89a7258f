import type { Inspection } from "../../input/inspect.js";
import type { JobSettings, JobStatus } from "../schemas.js";

async function call<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  const response = await fetch(`v1/jobs${path}`, request);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  return call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

export const api = {
  upload: (file: File): Promise<JobStatus> =>
    call(`?name=${encodeURIComponent(file.name)}`, {
      method: "POST",
      headers: { "Content-Type": "application/octet-stream" },
      body: file,
    }),
  inspect: (id: string, settings: JobSettings): Promise<Inspection> => post(`/${id}/inspect`, settings),
  start: (id: string, settings: JobSettings): Promise<JobStatus> => post(`/${id}/start`, settings),
  follow: (id: string): Promise<JobStatus> => call(`/${encodeURIComponent(id)}`),
  cancel: (id: string): Promise<JobStatus> => post(`/${id}/cancel`),
  remove: (id: string): Promise<unknown> => fetch(`v1/jobs/${id}`, { method: "DELETE" }),
  fileUrl: (id: string, file: string): string => `v1/jobs/${id}/files/${file}`,
};
