import { messageOf } from "@evolver/core";
import { Cursor } from "./cursor.ts";
import { FILE_LIMITS } from "./limits.ts";
import { type Fault, FileError } from "./problem.ts";
import { decode, NOT_UTF8 } from "./sources.ts";

/** `list` numbers the top-level array that a value stands in: 0 for none. */
export type JsonItem = { value: unknown; line: number; list: number } | { fault: Fault };

const [NEWLINE, QUOTE, BACKSLASH, OPEN, CLOSE, OPEN_LIST, CLOSE_LIST] = [10, 34, 92, 123, 125, 91, 93];
/** White space, commas and byte-order marks, which files that were joined also have in the middle. */
const BETWEEN = new Set(Buffer.from(" \t\r\n,\ufeff"));
const BEFORE_VALUE = new Set(Buffer.from("[,:"));
const INSIDE_VALUE = new Set(Buffer.from('"}'));

/**
 * Streams the objects of JSON Lines, of an array or of pretty-printed JSON, one at a time. This only finds where each
 * begins and ends, and `JSON.parse` reads it: streaming parsers stop at the first error, and here the rest must be kept.
 */
export async function* readJson(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<JsonItem> {
  const cursor = new Cursor(chunks);
  let list = { number: 0, line: 0 };
  let lists = 0;
  let badLines = 0;
  try {
    while (cursor.bytes.length < 4 && (await cursor.more()));
    if (cursor.bytes.subarray(0, 4).includes(0)) throw new FileError({ message: NOT_UTF8 });
    for (let indent = await cursor.skip(BETWEEN); cursor.bytes.length > 0; ) {
      const { line } = cursor;
      let item: JsonItem | undefined;
      if (cursor.bytes[0] === (list.number ? CLOSE_LIST : OPEN_LIST)) {
        list = { number: list.number ? 0 : ++lists, line };
        cursor.advance(1);
      } else {
        const extent = await measureWhole(cursor);
        if (typeof extent === "string") {
          yield { fault: { line, message: extent } };
          if (++badLines >= FILE_LIMITS.badLinesInARow)
            throw new FileError({ line, message: "stopped here: this is not JSON" });
          if (list.line === line) list = { number: 0, line };
          indent = await skipBroken(cursor, indent);
          continue;
        }
        item = parse(cursor.bytes.subarray(0, extent), line, list.number);
        cursor.advance(extent);
        badLines = 0;
      }
      if (item) yield item;
      indent = await cursor.skip(BETWEEN);
    }
    if (list.number && badLines === 0)
      throw new FileError({ line: list.line, message: 'this array has no closing "]"' });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    yield { fault: error.fault };
  } finally {
    await cursor.close();
  }
}

async function measureWhole(cursor: Cursor): Promise<number | string> {
  for (;;) {
    const extent = measure(cursor.bytes.subarray(0, FILE_LIMITS.valueBytes));
    if (extent !== undefined) return extent;
    if (cursor.bytes.length >= FILE_LIMITS.valueBytes) return `is larger than ${FILE_LIMITS.valueBytes / 2 ** 20} MiB`;
    if (!(await cursor.more())) return "is not valid JSON: it is cut off";
  }
}

/** The length of the object or array at the start, or what is wrong with it. undefined: it goes on. */
function measure(bytes: Buffer): number | string | undefined {
  if (bytes[0] !== OPEN && bytes[0] !== OPEN_LIST)
    return "is not a JSON object; remove comments, code fences and other text";
  let depth = 0;
  let previous = OPEN_LIST;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) {
        if (bytes[at] === BACKSLASH) at++;
        if (bytes[at] === NEWLINE) return "is not valid JSON: a string has no closing quote";
      }
    } else if (byte === OPEN || byte === OPEN_LIST) {
      if (!BEFORE_VALUE.has(previous)) return "is not valid JSON: a comma or a closing bracket is missing";
      if (++depth > FILE_LIMITS.nesting) return `nests deeper than ${FILE_LIMITS.nesting} levels`;
    } else if ((byte === CLOSE || byte === CLOSE_LIST) && --depth === 0) return at + 1;
    if (byte > 32) previous = byte;
  }
  return undefined;
}

function parse(bytes: Buffer, line: number, list: number): JsonItem {
  let text = "";
  try {
    text = decode(bytes);
    return { value: JSON.parse(text), line, list };
  } catch (error) {
    if (error instanceof FileError) return { fault: { line, ...error.fault } };
    // The parser's other messages quote the input, which may hold a secret.
    const [, reason, position] = /^([^"]*?)(?: in JSON)? at position (\d+)/.exec(messageOf(error)) ?? [];
    const cause = reason ?? /^Unexpected token '.'/u.exec(messageOf(error))?.[0];
    const below = text.slice(0, Number(position ?? 0)).split("\n").length - 1;
    return { fault: { line: line + below, message: `is not valid JSON${cause ? `: ${cause}` : ""}` } };
  }
}

/** Passes a broken value: its first line, and those below that belong to it. Returns the next line's indentation. */
async function skipBroken(cursor: Cursor, indent: number): Promise<number> {
  const spansLines = cursor.bytes[0] === OPEN && /^\{\s*\n/.test(cursor.bytes.toString("latin1", 0, 80));
  for (;;) {
    await cursor.skipLine();
    const next = await cursor.skip(BETWEEN);
    const inside =
      INSIDE_VALUE.has(cursor.bytes[0] ?? -1) || (next > indent && (spansLines || cursor.bytes[0] !== OPEN));
    if (cursor.bytes.length === 0 || !inside) return next;
  }
}
