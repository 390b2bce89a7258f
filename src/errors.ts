/** A fault that the user can mend. The message is one line that names the cause and the way out. */
export class StarsiftError extends Error {
  override readonly name = "StarsiftError";

  constructor(
    /** Stable across releases, such as `COLUMN_NOT_FOUND`. */
    readonly code: Uppercase<string>,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
