import type { MiddlewareHandler } from "hono";
import { StarsiftError } from "../errors.js";
import { openThreads, type Pool } from "../pipeline/pool.js";
import type { Limits } from "./limits.js";
import { answerTexts, type TextWork } from "./text-task.js";

/** A batch is cut into parts of about this many characters, which spreads it over the threads. */
const PART_CHARACTERS = 20_000;
const WARM_UP = "The room was lovely and clean, but our waiter was not very polite at breakfast. ".repeat(12);

type TextPool = Pool<Parameters<typeof answerTexts>[0], object[]>;

function busy(): StarsiftError {
  return new StarsiftError("BUSY", "The queue is full: try again in a moment.");
}

function inParts(texts: string[], partCharacters: number): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const text of texts) {
    if (room <= 0) {
      parts.push([]);
      room = partCharacters;
    }
    parts[parts.length - 1].push(text);
    room -= text.length;
  }
  return parts;
}

/** The worker threads, behind a bounded queue. A request that gets in is always answered. */
export class TextQueue {
  #requests = 0;
  #characters = 0;

  private constructor(
    private readonly pool: TextPool,
    private readonly threads: number,
    private readonly limits: Limits,
  ) {}

  /** Resolves once the threads have loaded the reader, so that the first request is as quick as the rest. */
  static async open(threads: number, limits: Limits): Promise<TextQueue> {
    const pool = await openThreads("dist/server/text-task.js", { answerTexts }, { threads });
    const task = { work: { kind: "opinions", reader: { domain: "hotel" } } as const, texts: [WARM_UP] };
    await Promise.all(Array.from({ length: 2 * threads }, () => pool.run(task)));
    return new TextQueue(pool, threads, limits);
  }

  /** Counts a request from before its body is read, which bounds the memory that bodies take. */
  readonly admit: MiddlewareHandler = async (_context, next) => {
    if (this.#requests >= this.limits.queuedRequests) throw busy();
    this.#requests++;
    await next().finally(() => this.#requests--);
  };

  async answer(work: TextWork, texts: string[]): Promise<object[]> {
    if (texts.length > this.limits.batchTexts) {
      throw new StarsiftError("TOO_LARGE", `A batch may hold ${this.limits.batchTexts} texts: send several.`);
    }
    const characters = texts.reduce((sum, text) => sum + text.length, 0);
    if (this.#characters > 0 && this.#characters + characters > this.limits.queuedCharacters) throw busy();
    this.#characters += characters;
    const parts = inParts(texts, Math.min(PART_CHARACTERS, characters / this.threads + 1));
    const answers = parts.map((part) => this.pool.run({ work, texts: part }));
    await Promise.allSettled(answers);
    this.#characters -= characters;
    return (await Promise.all(answers)).flat();
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
