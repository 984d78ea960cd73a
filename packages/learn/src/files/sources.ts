import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { addAbortSignal, Readable } from "node:stream";
import { FILE_LIMITS } from "./limits.ts";
import { causeOf, FileError, stopIfAborted } from "./problem.ts";
import type { Problem, Source } from "./types.ts";

export interface Input {
  file: string;
  /** `size` and `modifiedAt` are absent for a stream. */
  size?: number;
  modifiedAt?: number;
  /** True if it was found by listing a folder, and false if the user named it. */
  found?: boolean;
  /** A stream that came with the name of its file. There is no such file here. */
  named?: boolean;
  open(): AsyncIterable<Uint8Array | string>;
}

export const JSON_FILES = ["jsonl", "ndjson", "json", "traj"];
export const NO_FILES = "holds no file that ends in";
const PEEK_BYTES = 4096;

/** For a folder, lists the files with these extensions at any depth, in name order. Hidden entries are skipped. */
export async function inputsOf(source: Source, extensions: string[], name?: string): Promise<(Input | Problem)[]> {
  if (source === "-") return [{ file: "(standard input)", open: () => process.stdin }];
  if (typeof source !== "string")
    return [{ file: name ? basename(name) : "(stream)", named: !!name, open: () => source }];
  const inputs = await walk(source, extensions, []);
  const wanted = extensions.map((extension) => `.${extension}`).join(", ");
  return inputs.length > 0 ? inputs : [{ file: source, message: `${NO_FILES} ${wanted}` }];
}

/** Follows links, since skill folders often are links. `ancestors` holds real paths, to detect a loop. */
async function walk(file: string, extensions: string[], ancestors: string[]): Promise<(Input | Problem)[]> {
  const found = ancestors.length > 0;
  const wanted = !found || extensions.some((extension) => file.toLowerCase().endsWith(`.${extension}`));
  try {
    const status = await stat(file);
    if (!status.isDirectory()) {
      const known = status.isFile() && { size: status.size, modifiedAt: status.mtimeMs };
      return wanted ? [{ file, found, ...known, open: () => createReadStream(file) }] : [];
    }
    const real = await realpath(file);
    if (ancestors.includes(real)) return [];
    const order = new Intl.Collator("en", { numeric: true });
    const inputs: (Input | Problem)[][] = [];
    for (const name of (await readdir(file)).sort(order.compare)) {
      if (name.startsWith(".") || name === "node_modules") continue;
      inputs.push(await walk(join(file, name), extensions, [...ancestors, real]));
    }
    return inputs.flat();
  } catch (error) {
    // A broken link is reported only if its name has one of the wanted extensions.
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

/** Reads a whole Markdown file. Throws a `FileError` if it is too large or not UTF-8. */
export async function textOf(input: Input, signal?: AbortSignal): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytesOf(input, signal)) {
    size += chunk.length;
    if (size > FILE_LIMITS.markdownBytes)
      throw new FileError({ message: `is larger than ${FILE_LIMITS.markdownBytes / 2 ** 20} MiB` });
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) throw new FileError({ message: NOT_UTF8 });
  return new TextDecoder().decode(bytes);
}

/** Reads the first few kilobytes. The input that it returns can still be read from its first byte. */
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

export const NOT_UTF8 = "is not UTF-8 text; unpack it if it is compressed, or save it as UTF-8";
