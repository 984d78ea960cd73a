import iconv from "iconv-lite";
import type { ExecOptions, ExecResult } from "../types.ts";
import { looksBinary, printable, unfinishedKeyStart } from "./text.ts";

const KEPT_EACH_END = 2_000_000;
/** Longer than any secret. This much is dropped on each side of a cut, in case the cut split a secret. */
const MARGIN = 16_384;
const LIVE_LIMIT = 256_000;

export type CaptureOptions = Pick<ExecOptions, "onOutput" | "redact" | "raw"> & { encoding: string };

/** A command's output, in bounded memory. */
export class Capture {
  readonly #options: CaptureOptions;
  readonly #decoder: ReturnType<typeof iconv.getDecoder>;
  #head = "";
  #tail = "";
  #length = 0;
  #bytes = 0;
  /** Not yet reported to `onOutput`; undefined once reporting has stopped. */
  #pending: string | undefined;

  constructor(options: CaptureOptions) {
    this.#options = options;
    this.#decoder = iconv.getDecoder(options.encoding, { stripBOM: false });
    this.#pending = options.onOutput && "";
  }

  add(chunk: Buffer): void {
    this.#bytes += chunk.length;
    this.#append(this.#decoder.write(chunk));
  }

  finish(): Pick<ExecResult, "output" | "dropped" | "binary"> {
    this.#append(this.#decoder.end() ?? "");
    const binary = !this.#options.raw && looksBinary(this.#head);
    if (binary) return { output: `[binary output, ${this.#bytes} bytes]`, dropped: 0, binary };
    if (this.#pending) this.#report(this.#clean(this.#pending));
    if (this.#length <= 2 * KEPT_EACH_END) return { output: this.#clean(this.#head + this.#tail), dropped: 0, binary };
    const dropped = this.#length - 2 * (KEPT_EACH_END - MARGIN);
    const head = this.#clean(this.#head).slice(0, -MARGIN);
    const tail = this.#clean(this.#tail.slice(-KEPT_EACH_END)).slice(MARGIN);
    return { output: `${head}\n[… ${dropped} characters dropped …]\n${tail}`.toWellFormed(), dropped, binary };
  }

  #append(text: string): void {
    this.#length += text.length;
    const room = KEPT_EACH_END - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 2 * KEPT_EACH_END) this.#tail = this.#tail.slice(-KEPT_EACH_END);
    if (this.#pending !== undefined) this.#stream(this.#pending, text);
  }

  /** Reports whole lines and whole keys only, since the redactor cannot know half of a secret. */
  #stream(held: string, text: string): void {
    const pending = held + text;
    const lineEnd = text.search(/[\n\r]/) < 0 ? 0 : pending.replaceAll(/\r(?=.)/g, "\n").lastIndexOf("\n") + 1;
    const key = unfinishedKeyStart(pending.slice(0, lineEnd));
    const ready = pending.slice(0, key < 0 ? lineEnd : pending.lastIndexOf("\n", key) + 1);
    this.#pending = pending.slice(ready.length);
    if (ready && looksBinary(this.#head)) this.#pending = undefined;
    else if (ready) this.#report(this.#clean(ready));
    if (this.#pending !== undefined && this.#length > LIVE_LIMIT) {
      this.#pending = undefined;
      this.#report("[… further output is not shown live …]\n");
    }
  }

  #report(text: string): void {
    try {
      this.#options.onOutput?.(text);
    } catch {
      // Thrown into ssh2's parser, a listener's fault would end the connection and every command on it.
      this.#pending = undefined;
    }
  }

  #clean(text: string): string {
    const { raw, redact = (same: string) => same } = this.#options;
    return raw ? text : redact(printable(text));
  }
}
