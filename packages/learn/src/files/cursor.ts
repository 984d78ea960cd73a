const NEWLINE = 10;

/** The unread part of a stream of bytes, and where in the file it starts. */
export class Cursor {
  bytes: Buffer = Buffer.alloc(0);
  line = 1;
  readonly #chunks: AsyncIterator<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** Doubles what is in view, so that looking through it again each time takes linear time in all. false at the end. */
  async more(): Promise<boolean> {
    const parts: Uint8Array[] = [this.bytes];
    let added = 0;
    while (added === 0 || added < this.bytes.length) {
      const chunk = await this.#chunks.next();
      if (chunk.done) break;
      parts.push(chunk.value);
      added += chunk.value.length;
    }
    if (added > 0) this.bytes = Buffer.concat(parts);
    return added > 0;
  }

  advance(count: number): void {
    const passed = this.bytes.subarray(0, count);
    for (let at = passed.indexOf(NEWLINE); at >= 0; at = passed.indexOf(NEWLINE, at + 1)) this.line++;
    this.bytes = this.bytes.subarray(count);
  }

  /** Passes these bytes. Returns how many of them stood on the line that it stops in. */
  async skip(skipped: ReadonlySet<number>): Promise<number> {
    let column = 0;
    do {
      let at = 0;
      for (; skipped.has(this.bytes[at] ?? -1); at++) column = this.bytes[at] === NEWLINE ? 0 : column + 1;
      if (at > 0) this.advance(at);
    } while (this.bytes.length === 0 && (await this.more()));
    return column;
  }

  /** Passes the rest of the line, however long, without holding it. */
  async skipLine(): Promise<void> {
    do {
      const end = this.bytes.indexOf(NEWLINE);
      this.advance(end < 0 ? this.bytes.length : end + 1);
      if (end >= 0) return;
    } while (await this.more());
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
