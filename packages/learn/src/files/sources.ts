import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { addAbortSignal, Readable } from "node:stream";
import { FILE_LIMITS } from "./limits.ts";
import { causeOf, FileError, stopIfAborted } from "./problem.ts";
import type { Problem, Source } from "./types.ts";

export interface Input {
  file: string;
  /** These two are absent for a stream. */
  size?: number;
  modifiedAt?: number;
  /** It was found in a folder, not named. */
  found?: boolean;
  open(): AsyncIterable<Uint8Array | string>;
}

export const JSON_FILES = ["jsonl", "ndjson", "json"];
const PEEK_BYTES = 4096;

/** A folder gives its files with these extensions, at any depth and in name order, less the hidden ones. */
export async function inputsOf(source: Source, extensions: string[]): Promise<(Input | Problem)[]> {
  if (source === "-") return [{ file: "(standard input)", open: () => process.stdin }];
  if (typeof source !== "string") return [{ file: "(stream)", open: () => source }];
  const inputs = await walk(source, extensions, []);
  const wanted = extensions.map((extension) => `.${extension}`).join(", ");
  return inputs.length > 0 ? inputs : [{ file: source, message: `holds no file that ends in ${wanted}` }];
}

/** Links are followed, as skill folders often are links. `above` holds the real paths of the folders that lead here. */
async function walk(file: string, extensions: string[], above: string[]): Promise<(Input | Problem)[]> {
  const found = above.length > 0;
  const wanted = !found || extensions.some((extension) => file.toLowerCase().endsWith(`.${extension}`));
  try {
    const status = await stat(file);
    if (!status.isDirectory()) {
      const known = status.isFile() && { size: status.size, modifiedAt: status.mtimeMs };
      return wanted ? [{ file, found, ...known, open: () => createReadStream(file) }] : [];
    }
    const real = await realpath(file);
    if (above.includes(real)) return [];
    const order = new Intl.Collator("en", { numeric: true });
    const inputs: (Input | Problem)[][] = [];
    for (const name of (await readdir(file)).sort(order.compare)) {
      if (name.startsWith(".") || name === "node_modules") continue;
      inputs.push(await walk(join(file, name), extensions, [...above, real]));
    }
    return inputs.flat();
  } catch (error) {
    // A dead link is no fault of the input, unless it has the name of one.
    const dead = ["ENOENT", "ELOOP"].includes((error as NodeJS.ErrnoException).code ?? "");
    return dead && !wanted ? [] : [{ file, message: causeOf(error) }];
  }
}

/** Throws `aborted`, also while it waits for input, and a `FileError` if the file cannot be read. */
export async function* bytesOf(input: Input, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  try {
    const source = input.open();
    const stream = source instanceof Readable ? source : Readable.from(source);
    for await (const chunk of signal ? addAbortSignal(signal, stream) : stream) {
      yield typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    }
  } catch (error) {
    stopIfAborted(signal);
    throw new FileError({ message: causeOf(error) });
  }
}

/** A Markdown file, whole. */
export async function textOf(input: Input, signal?: AbortSignal): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytesOf(input, signal)) {
    size += chunk.length;
    if (size > FILE_LIMITS.markdownBytes)
      throw new FileError({ message: `is larger than ${FILE_LIMITS.markdownBytes / 2 ** 20} MiB` });
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

/** The start of an input, and the input with that start still unread. */
export async function peek(input: Input, signal?: AbortSignal): Promise<{ start: string; input: Input }> {
  const rest = bytesOf(input, signal);
  const head: Uint8Array[] = [];
  for (let size = 0; size < PEEK_BYTES; ) {
    const { done, value } = await rest.next();
    if (done) break;
    head.push(value);
    size += value.length;
  }
  async function* open(): AsyncGenerator<Uint8Array> {
    try {
      yield* head;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { start: new TextDecoder().decode(Buffer.concat(head).subarray(0, PEEK_BYTES)), input: { ...input, open } };
}

/** Throws a `FileError` that names the cause, where another encoding would be misread. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FileError({ message: NOT_UTF8 });
  }
}

export const NOT_UTF8 = "is not UTF-8 text; unpack it if it is compressed, or save it as UTF-8";
