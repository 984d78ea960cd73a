import { randomUUID } from "node:crypto";
import { closeSync, fdatasyncSync, fstatSync, readSync, writeSync } from "node:fs";
import { EvolverError, type Write } from "@evolver/core";
import { DocTable } from "./doc-table.ts";
import { decodeEntry, type Entry, encodeEntry, headerSchema, signatureSchema, VERSION } from "./jsonl-format.ts";

const CHUNK_BYTES = 1 << 22;
const NEWLINE = 10;

/**
 * One generation of a JSONL store, replayed into a table. There is no lock: the system puts appends in one order,
 * and every reader judges each entry's expectations in that order, so all agree on which commits won.
 */
export class Log {
  readonly table = new DocTable();
  readonly generation: number;
  sealed = false;
  /** How many writes the file holds, live or not. */
  writes = 0;
  readonly #path: string;
  readonly #file: number;
  #offset = 0;
  #line = 1;
  #entries = 0;
  #carried: number | undefined;

  constructor(path: string, file: number, generation: number) {
    this.#path = path;
    this.#file = file;
    this.generation = generation;
  }

  /**
   * Reads what was appended since the last call, and sees that it is on disk.
   * Returns whether the entry `awaited` won, if it came before a seal.
   */
  catchUp(awaited?: string): boolean | undefined {
    let won: boolean | undefined;
    const known = this.#entries;
    const { size, nlink } = fstatSync(this.#file);
    for (const json of this.#newLines(size)) {
      if (this.#carried === undefined) {
        this.#carried = this.#readHeader(json);
        continue;
      }
      const entry = this.#readEntry(json);
      const holds = this.table.holds(entry.writes);
      if (holds) this.table.apply(entry.writes);
      if (awaited && entry.id === awaited) won = holds;
      this.#entries++;
      this.writes += entry.writes.length;
      this.sealed = entry.seal ?? false;
      if (this.sealed) break;
    }
    if (nlink === 0 && !this.sealed) throw new Error("its log was removed or replaced while in use");
    if (this.#carried === undefined) throw this.#damaged("it does not start as an Evolver store does");
    if (this.#entries < this.#carried) throw this.#damaged("its end is missing");
    // Another process's entries too: it may have died before its own sync, and "already stored" is an acknowledgement.
    if (this.#entries > known) fdatasyncSync(this.#file);
    return won;
  }

  /** undefined: the log was sealed first, and the commit must be tried in the next. */
  append(writes: Write[], seal?: true): boolean | undefined {
    const id = randomUUID();
    const line = Buffer.from(encodeEntry({ seen: this.#entries, id, seal, writes }));
    // One call, since a second could land after another process's entry.
    if (writeSync(this.#file, line) < line.length) throw new Error("no space is left on the device");
    const won = this.catchUp(id);
    if (won === undefined && !this.sealed) throw this.#damaged("it was changed while in use");
    return won;
  }

  close(): void {
    closeSync(this.#file);
  }

  /** Skips torn lines. An unfinished last line is read again next time, as its writer may still be at work. */
  *#newLines(size: number): Iterable<unknown> {
    let length = CHUNK_BYTES;
    while (this.#offset < size && !this.sealed) {
      const chunk = Buffer.alloc(Math.min(length, size - this.#offset));
      readSync(this.#file, chunk, 0, chunk.length, this.#offset);
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        yield* parsed(chunk.subarray(start, end));
        this.#line++;
        this.#offset += end + 1 - start;
        start = end + 1;
      }
      if (this.#offset + chunk.length - start === size) {
        const last = parsed(chunk.subarray(start));
        yield* last;
        if (last.length > 0) this.#offset = size;
        return;
      }
      if (start === 0) length *= 2;
    }
  }

  #readHeader(json: unknown): number {
    const version = signatureSchema.safeParse(json).data?.version;
    if (version !== undefined && version > VERSION) {
      const message = `${this.#path} has format ${version}, and this Evolver reads up to ${VERSION}. Upgrade Evolver.`;
      throw new EvolverError("store_too_new", message);
    }
    const header = headerSchema.safeParse(json).data;
    if (version === undefined || !header) throw this.#damaged("it does not start as an Evolver store does");
    return header.carried;
  }

  #readEntry(json: unknown): Entry {
    let entry: Entry;
    try {
      entry = decodeEntry(json);
    } catch {
      throw this.#damaged(`line ${this.#line} is not an entry`);
    }
    if (entry.seen > this.#entries) throw this.#damaged(`an entry before line ${this.#line} is unreadable or missing`);
    return entry;
  }

  #damaged(why: string): EvolverError {
    return new EvolverError("store_corrupt", `${this.#path} is damaged: ${why}. Restore it from a backup.`);
  }
}

function parsed(line: Buffer): unknown[] {
  try {
    return [JSON.parse(line.toString().trim())];
  } catch {
    return [];
  }
}
