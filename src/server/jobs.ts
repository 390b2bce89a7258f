import { randomUUID } from "node:crypto";
import { createWriteStream, mkdtempSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { StarsiftError } from "../errors.js";
import { inMegabytes, type Limits } from "./limits.js";
import type { JobSettings } from "./schemas.js";
import { safeFileName, UploadJob } from "./upload-job.js";

/** The uploads that the service holds. They are analysed one at a time, since each uses every thread. */
export class Jobs {
  readonly #root = mkdtempSync(join(tmpdir(), "starsift-serve-"));
  readonly #held = new Map<string, { job: UploadJob; expiry?: NodeJS.Timeout }>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly threads: number,
    private readonly limits: Limits,
  ) {}

  /** `size` is what the client announced, if anything. */
  async add(name: string, body: AsyncIterable<Uint8Array>, size: number): Promise<UploadJob> {
    const { jobs, uploadBytes } = this.limits;
    const checkSize = (bytes: number): void => {
      if (bytes > uploadBytes) throw new StarsiftError("TOO_LARGE", `A file may have ${inMegabytes(uploadBytes)}.`);
    };
    checkSize(size);
    if (this.#held.size >= jobs) {
      throw new StarsiftError("BUSY", `The service holds ${jobs} jobs already: delete one, or try again later.`);
    }
    const id = randomUUID();
    const job = new UploadJob(id, safeFileName(name), join(this.#root, id));
    this.#held.set(id, { job });
    async function* counted(): AsyncGenerator<Uint8Array> {
      let bytes = 0;
      for await (const chunk of body) {
        bytes += chunk.length;
        checkSize(bytes);
        yield chunk;
      }
    }
    try {
      await mkdir(job.uploadFolder, { recursive: true });
      await pipeline(counted, createWriteStream(join(job.uploadFolder, job.status.name)));
    } catch (error) {
      await this.remove(job);
      throw error;
    }
    this.#expireLater(job);
    return job;
  }

  get(id: string): UploadJob {
    const held = this.#held.get(id);
    if (!held)
      throw new StarsiftError("NOT_FOUND", "There is no such job. It may have expired: upload the file again.");
    return held.job;
  }

  start(job: UploadJob, settings: JobSettings): void {
    if (job.isActive) throw new StarsiftError("JOB_STATE", `The job is already ${job.status.state}.`);
    this.#last = job.analyze(settings, this.threads, this.#last).then(() => this.#expireLater(job));
  }

  async remove(job: UploadJob): Promise<void> {
    clearTimeout(this.#held.get(job.status.id)?.expiry);
    this.#held.delete(job.status.id);
    await job.cancel();
    await rm(job.folder, { recursive: true, force: true });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#held.values()].map(({ job }) => this.remove(job)));
    await rm(this.#root, { recursive: true, force: true });
  }

  #expireLater(job: UploadJob): void {
    const held = this.#held.get(job.status.id);
    if (!held) return;
    clearTimeout(held.expiry);
    // A folder that cannot be removed now goes with the rest when the service stops.
    held.expiry = setTimeout(() => job.isActive || this.remove(job).catch(() => {}), this.limits.jobSeconds * 1000);
  }
}
