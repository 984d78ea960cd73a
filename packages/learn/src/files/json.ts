import { nestsWithin } from "@evolver/core";
import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { FILE_LIMITS } from "./limits.ts";
import { type LinePart, readLines } from "./lines.ts";
import { type Fault, FileError } from "./problem.ts";
import { NOT_UTF8 } from "./sources.ts";

/** `array` says which of the file's top-level arrays holds the value, counting from 1. It is 0 outside any array. */
export type JsonItem = { value: unknown; line: number; array: number } | { fault: Fault };

const NOT_AN_OBJECT = "is not a JSON object; remove comments, code fences and other text";

/** Streams the values of JSON Lines, of an array or of pretty-printed JSON. After a broken value it reads on. */
export async function* readJson(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<JsonItem> {
  const reader = new JsonReader();
  try {
    for await (const parts of readLines(chunks)) {
      for (const part of parts) reader.read(part);
      yield* reader.items.splice(0);
    }
    reader.end();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    reader.items.push({ fault: error.fault });
  }
  yield* reader.items;
}

/** A line that holds one object goes to `JSON.parse`, and all else to the streaming parser. */
class JsonReader {
  readonly items: JsonItem[] = [];
  #tokenizer = this.#newTokenizer();
  #array = { number: 0, line: 0 };
  #arrayCount = 0;
  #badLines = 0;
  /** The start of the line that is being read, and of the line on which the current value began. */
  #line: LinePart = { text: "", isUtf8: true, line: 0, startsLine: true };
  #firstLine = this.#line;
  #depth = 0;
  #valueBytes = 0;
  #skipping = false;
  /** Lines that the current value took in but that look like new values. If it breaks, they are read again. */
  #retry: LinePart[] = [];

  read(part: LinePart): void {
    if (part.startsLine) {
      this.#line = part;
      if (this.#skipping) this.#skipping = continuesValue(part.text, this.#firstLine.text);
    }
    if (this.#skipping) return;
    if (this.#depth > 0) {
      if (this.#retry.length > 0 || (part.startsLine && !continuesValue(part.text, this.#firstLine.text)))
        this.#retry.push(part);
    } else if (part.startsLine) {
      this.#firstLine = part;
      this.#valueBytes = 0;
      const value = parseWholeLine(part);
      if (value) {
        this.#accept(value);
        return;
      }
    }
    try {
      this.#valueBytes += Buffer.byteLength(part.text);
      if (this.#valueBytes > FILE_LIMITS.valueBytes) refuse(`is larger than ${FILE_LIMITS.valueBytes / 2 ** 20} MiB`);
      if (!part.isUtf8) refuse(NOT_UTF8);
      // The tokenizer would drop a U+FEFF inside a string, unless it is escaped.
      this.#tokenizer.write(part.text.replaceAll("\ufeff", "\\ufeff"));
    } catch (error) {
      // The parser's own messages quote the input, which may hold a secret.
      const syntax = this.#depth > 0 ? "is not valid JSON" : NOT_AN_OBJECT;
      const line = this.#retry.length > 0 ? this.#firstLine.line : part.line;
      this.#recover(line, error instanceof FileError ? error.fault.message : syntax);
    }
  }

  end(): void {
    while (this.#depth > 0) this.#recover(this.#firstLine.line, "is not valid JSON: it is cut off");
    if (this.#array.number && this.#badLines === 0)
      throw new FileError({ line: this.#array.line, message: 'this array has no closing "]"' });
  }

  /** The brackets and commas of a top-level array are kept from the parser, so it holds one element at a time. */
  #newTokenizer(): Tokenizer {
    const tokenizer = new Tokenizer();
    const parser = new TokenParser({ paths: ["$"], separator: "" });
    parser.onValue = ({ value }) => this.#accept(value);
    tokenizer.onToken = (parsed) => {
      const { token } = parsed;
      const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
      if (this.#depth === 0) {
        if (token === TokenType.COMMA) return;
        if (token === (this.#array.number ? TokenType.RIGHT_BRACKET : TokenType.LEFT_BRACKET)) {
          this.#array = { number: this.#array.number ? 0 : ++this.#arrayCount, line: this.#line.line };
          return;
        }
        if (!opens) refuse(NOT_AN_OBJECT);
        this.#firstLine = this.#line;
      }
      if (opens && ++this.#depth > FILE_LIMITS.nesting) refuse(`nests deeper than ${FILE_LIMITS.nesting} levels`);
      parser.write(parsed);
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#depth--;
    };
    return tokenizer;
  }

  #accept(value: unknown): void {
    this.items.push({ value, line: this.#firstLine.line, array: this.#array.number });
    this.#badLines = 0;
    this.#valueBytes = 0;
    this.#retry = [];
  }

  /** Reports the current value as broken, and goes on at the first line that is not part of it. */
  #recover(line: number, message: string): void {
    if (message === NOT_UTF8 && line === 1 && !/^\s*[[{]/.test(this.#line.text)) refuse(NOT_UTF8);
    const oneLineArray = this.#array.number > 0 && this.#array.line === line;
    if (oneLineArray) this.#array = { number: 0, line };
    this.items.push({
      fault: { line, message: oneLineArray ? `${message}; the rest of the line is not read` : message },
    });
    if (++this.#badLines >= FILE_LIMITS.badLinesInARow)
      throw new FileError({ line, message: "stopped here: this is not JSON" });
    this.#tokenizer = this.#newTokenizer();
    this.#depth = 0;
    this.#skipping = true;
    for (const part of this.#retry.splice(0)) this.read(part);
  }
}

function refuse(message: string): never {
  throw new FileError({ message });
}

/** undefined unless the line is one valid object within the limits. The streaming parser then says what is wrong. */
function parseWholeLine({ text, isUtf8 }: LinePart): unknown {
  if (!isUtf8 || !text.endsWith("\n") || !/^\s*\{.*\}/.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text.trimEnd().replace(/,$/, ""));
    return nestsWithin(value, FILE_LIMITS.nesting) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a line looks like more of the value that began on `firstLine`: blank, a key, a "}", or indented further. */
function continuesValue(line: string, firstLine: string): boolean {
  const indent = line.search(/[^\s,]/);
  if (indent < 0 || line[indent] === '"' || line[indent] === "}") return true;
  return indent > firstLine.search(/[^\s,]/) && (line[indent] !== "{" || firstLine.trim() === "{");
}
