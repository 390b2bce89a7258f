import { afterAll, vi } from "vitest";
import { serve } from "../serve.js";

/** A service on a free loopback port, which stops when the file's tests end. */
export async function startService(options = {}) {
  const logged: string[] = [];
  const service = await serve({ host: "127.0.0.1", port: 0, threads: 1, log: (line) => logged.push(line), ...options });
  afterAll(() => service.close());
  return { ...clientOf(service.url), logged };
}

export function clientOf(url: string) {
  async function call(path: string, request = {}) {
    const response = await fetch(url + path, request);
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
  const post = (path: string, body = {}, headers = {}) =>
    call(path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  const upload = (name: string, body: string) =>
    call(`/v1/jobs?name=${encodeURIComponent(name)}`, { method: "POST", body });
  const jobWhen = (id: string, isReady) =>
    vi.waitUntil(async () => call(`/v1/jobs/${id}`).then(({ body }) => isReady(body) && body), { timeout: 60_000 });
  return { url, call, post, upload, jobWhen };
}
