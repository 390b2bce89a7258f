const MEGABYTE = 2 ** 20;

export const DEFAULT_LIMITS = {
  jsonBytes: 2 * MEGABYTE,
  uploadBytes: 1024 * MEGABYTE,
  batchTexts: 1000,
  /** Text requests that are being received, waiting or at work. */
  queuedRequests: 128,
  /** The characters that those hold between them, so that no accepted request waits long. */
  queuedCharacters: 4 * MEGABYTE,
  /** Uploads that are held, whatever their state. */
  jobs: 20,
  /** How long a job that is not queued or running is kept. */
  jobSeconds: 3600,
};

export type Limits = typeof DEFAULT_LIMITS;

export function inMegabytes(bytes: number): string {
  return `${+(bytes / MEGABYTE).toPrecision(4)} MB`;
}
