import type { Doc, ListQuery, SearchQuery, SearchResult, Write } from "@evolver/core";
import { FolderIndex } from "./folder-index.ts";
import { type Row, toDoc } from "./row.ts";
import { SortedKeys } from "./sorted-keys.ts";

/** Docs in this process's memory, indexed by key, tag and term. */
export class DocTable {
  readonly #rows = new Map<string, Row>();
  readonly #keys = new SortedKeys();
  readonly #tags = new Map<string, SortedKeys>();
  readonly #folders = new Map<string, FolderIndex>();

  get size(): number {
    return this.#rows.size;
  }

  rows(): Iterable<Row> {
    return this.#rows.values();
  }

  get(key: string): Doc | undefined {
    const row = this.#rows.get(key);
    return row && toDoc(row);
  }

  list({ prefix, tags = [], after, reverse = false, limit }: ListQuery): Doc[] {
    const [rarest = this.#keys] = tags
      .map((tag) => this.#tags.get(tag) ?? new SortedKeys())
      .sort((a, b) => a.size - b.size);
    const docs: Doc[] = [];
    for (const key of rarest.range(prefix, after, reverse)) {
      if (docs.length >= limit) break;
      const row = this.#rows.get(key);
      if (row && tags.every((tag) => row.tags.includes(tag))) docs.push(toDoc(row));
    }
    return docs;
  }

  search(query: SearchQuery): SearchResult {
    const { rows, ...statistics } = (this.#folders.get(query.folder) ?? new FolderIndex()).search(query);
    return { docs: rows.map(toDoc), ...statistics };
  }

  holds(writes: Pick<Write, "key" | "expect">[]): boolean {
    return writes.every(({ key, expect }) => (this.#rows.get(key)?.rev ?? null) === expect);
  }

  apply(changes: { key: string; row: Row | null }[]): void {
    for (const { key, row } of changes) {
      const old = this.#rows.get(key);
      if (old) this.#remove(old);
      if (row) this.#add(row);
    }
  }

  #add(row: Row): void {
    this.#rows.set(row.key, row);
    this.#keys.add(row.key);
    for (const tag of row.tags) {
      const keys = this.#tags.get(tag) ?? new SortedKeys();
      keys.add(row.key);
      this.#tags.set(tag, keys);
    }
    if (!row.terms && !row.vector) return;
    const index = this.#folders.get(folderOf(row.key)) ?? new FolderIndex();
    index.add(row);
    this.#folders.set(folderOf(row.key), index);
  }

  #remove(row: Row): void {
    this.#rows.delete(row.key);
    this.#keys.delete(row.key);
    for (const tag of row.tags) {
      const keys = this.#tags.get(tag);
      keys?.delete(row.key);
      if (keys?.size === 0) this.#tags.delete(tag);
    }
    this.#folders.get(folderOf(row.key))?.delete(row);
  }
}

function folderOf(key: string): string {
  return key.slice(0, key.lastIndexOf("/") + 1);
}
