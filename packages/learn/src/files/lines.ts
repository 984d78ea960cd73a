/** A whole line with its line break, or one part of a long line. */
export interface LinePart {
  text: string;
  /** If false, `text` has replacement characters and must not be used as data. */
  isUtf8: boolean;
  line: number;
  startsLine: boolean;
}

const NEWLINE = 10;
const OPEN_BRACE = 123;
const PART_BYTES = 64 * 1024;
/** A line that starts with "{" is kept whole for longer, since `JSON.parse` is faster than the streaming parser. */
const OBJECT_LINE_BYTES = 4 * 1024 * 1024;

/**
 * Yields the lines that each chunk completes. Unlike `readline`, it hands a long line over in parts, because an array
 * of any size may be written on one line. Each line is decoded alone, so bad bytes spoil no other line.
 */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<LinePart[]> {
  const pending: Uint8Array[] = [];
  let pendingBytes = 0;
  let position = { line: 1, startsLine: true };
  const limit = (): number => (position.startsLine && pending[0]?.[0] === OPEN_BRACE ? OBJECT_LINE_BYTES : PART_BYTES);
  let decoder = new TextDecoder("utf-8", { fatal: true });

  function takePart(endsLine: boolean): LinePart {
    const bytes = Buffer.concat(pending.splice(0));
    const { line, startsLine } = position;
    pendingBytes = 0;
    position = { line: endsLine ? line + 1 : line, startsLine: endsLine };
    try {
      return { text: decoder.decode(bytes, { stream: !endsLine }), isUtf8: true, line, startsLine };
    } catch {
      decoder = new TextDecoder("utf-8", { fatal: true });
      return { text: bytes.toString(), isUtf8: false, line, startsLine };
    }
  }

  function* split(chunk: Uint8Array): Generator<LinePart> {
    for (let start = 0; start < chunk.length; ) {
      const window = chunk.subarray(start, start + limit() - pendingBytes);
      const newline = window.indexOf(NEWLINE);
      const length = newline < 0 ? window.length : newline + 1;
      pending.push(window.subarray(0, length));
      pendingBytes += length;
      start += length;
      if (newline >= 0 || pendingBytes === limit()) yield takePart(newline >= 0);
    }
  }

  for await (const chunk of chunks) yield [...split(chunk)];
  yield [...split(Uint8Array.of(NEWLINE))];
}
