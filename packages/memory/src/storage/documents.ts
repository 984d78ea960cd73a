import { setImmediate } from "node:timers/promises";
import {
  type Doc,
  EvolverError,
  type ListQuery,
  type SearchQuery,
  type SearchResult,
  type Store,
  type Write,
} from "@evolver/core";
import { withTypedFaults } from "./faults.ts";
import { scopePrefix } from "./keys.ts";
import { badCursor, type Page, type PageQuery, pageSize } from "./paging.ts";
import { searchByScan } from "./scan.ts";

/** The layout of keys and the shape of docs, whatever the store. */
const FORMAT = 5;
const FORMAT_KEY = "format";
const PAGE = 500;
const SIFTED_PAGE = 200;

type Sift = (doc: Doc) => Promise<"keep" | "drop" | "stop">;

interface Format {
  version: number;
  /** The format that the store began with, when that was an older one. Its scopes are upgraded as they are opened. */
  since?: number;
}

/** Runs once, before the first use. If it throws, so does that use, and the next one runs it again. */
export type OnOpen = (documents: Documents, oldestFormat: number) => Promise<void>;

/** One scope's part of a store. Keys are relative to it, and the store's format is checked before any use. */
export class Documents {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #scope: string;
  readonly #onOpen: OnOpen | undefined;
  #checked: Promise<void> | undefined;
  #stamped = false;

  constructor(store: Store, scope: string, onOpen?: OnOpen) {
    this.#store = withTypedFaults(store);
    this.#scope = scope;
    this.#onOpen = onOpen;
    this.#prefix = scopePrefix(scope);
  }

  async get(key: string): Promise<Doc | undefined> {
    await this.#check();
    const doc = await this.#store.get(this.#prefix + key);
    return doc && { ...doc, key };
  }

  async data<T>(key: string): Promise<T | undefined> {
    return (await this.get(key))?.data as T | undefined;
  }

  async list(query: ListQuery): Promise<Doc[]> {
    await this.#check();
    const after = query.after === undefined ? {} : { after: this.#prefix + query.after };
    return this.#relative(await this.#store.list({ ...query, ...after, prefix: this.#prefix + query.prefix }));
  }

  /** Every match, a page at a time. */
  async *pages(query: Omit<ListQuery, "limit">, limit: number = PAGE): AsyncGenerator<Doc[]> {
    for (let { after } = query; ; ) {
      const docs = await this.list({ ...query, after, limit });
      if (docs.length > 0) yield docs;
      if (docs.length < limit) return;
      after = docs.at(-1)?.key;
    }
  }

  async *each(query: Omit<ListQuery, "limit">): AsyncGenerator<Doc> {
    for await (const docs of this.pages(query)) yield* docs;
  }

  /** Like `each`, for a long read. Other work gets its turn between pages, even with a store that never waits. */
  async *scan(query: Omit<ListQuery, "limit">, perPage: number = PAGE): AsyncGenerator<Doc> {
    for await (const docs of this.pages(query, perPage)) {
      yield* docs;
      if (docs.length === perPage) await setImmediate();
    }
  }

  /** The data of every doc under a prefix. */
  async *values<T>(prefix: string, tags?: string[]): AsyncGenerator<T> {
    for await (const { data } of this.each({ prefix, tags })) yield data as T;
  }

  async all<T>(prefix: string, tags?: string[]): Promise<T[]> {
    const all: T[] = [];
    for await (const value of this.values<T>(prefix, tags)) all.push(value);
    return all;
  }

  /**
   * A page for a person to read, in reverse key order. `after` is the `next` of the page before. `sift` drops docs
   * before they are counted, or ends the listing.
   */
  async page(prefix: string, tags: string[], { after, limit }: PageQuery, sift?: Sift): Promise<Page<Doc>> {
    const size = pageSize(limit);
    if (after !== undefined && !/^[!-~]{0,200}$/.test(after)) throw badCursor();
    const query = { prefix, tags, after: after ? prefix + after : undefined, reverse: true };
    const docs: Doc[] = [];
    for await (const doc of this.scan(query, sift ? SIFTED_PAGE : size + 1)) {
      const verdict = (await sift?.(doc)) ?? "keep";
      if (verdict === "stop" || (verdict === "keep" && docs.push(doc) > size)) break;
    }
    return {
      items: docs.slice(0, size),
      next: docs.length > size ? docs[size - 1]?.key.slice(prefix.length) : undefined,
    };
  }

  async count(prefix: string, tags: string[] = []): Promise<number> {
    let sum = 0;
    for await (const docs of this.pages({ prefix, tags })) sum += docs.length;
    return sum;
  }

  async search(query: SearchQuery): Promise<SearchResult> {
    if (!this.#store.search) return searchByScan(this.each({ prefix: query.folder }), query);
    await this.#check();
    const result = await this.#store.search({ ...query, folder: this.#prefix + query.folder });
    return { ...result, docs: this.#relative(result.docs) };
  }

  async commit(writes: Write[]): Promise<boolean> {
    await this.#check();
    while (!this.#stamped) await this.#stamp();
    return this.#store.commit(
      writes.map(({ key, expect, doc }) => {
        const whole = this.#prefix + key;
        return { key: whole, expect, doc: doc && { ...doc, key: whole } };
      }),
    );
  }

  async compact(): Promise<void> {
    await this.#store.compact?.();
  }

  #relative(docs: Doc[]): Doc[] {
    return docs.map((doc) => ({ ...doc, key: doc.key.slice(this.#prefix.length) }));
  }

  #check(): Promise<void> {
    this.#checked ??= this.#open().catch((error: unknown) => {
      this.#checked = undefined;
      throw error;
    });
    return this.#checked;
  }

  async #open(): Promise<void> {
    const format = (await this.#readFormat())?.data as Format | undefined;
    await this.#onOpen?.(new Documents(this.#store, this.#scope), format?.since ?? format?.version ?? FORMAT);
  }

  /** Before the first write, so that an older Evolver no longer opens the store. */
  async #stamp(): Promise<void> {
    const old = await this.#readFormat();
    if (this.#stamped) return;
    const before = old?.data as Format | undefined;
    const data = { version: FORMAT, ...(before && { since: before.since ?? before.version }) };
    const doc = { key: FORMAT_KEY, rev: `format-${FORMAT}`, tags: [], data };
    this.#stamped = await this.#store.commit([{ key: FORMAT_KEY, expect: old?.rev ?? null, doc }]);
  }

  async #readFormat(): Promise<Doc | undefined> {
    const doc = await this.#store.get(FORMAT_KEY);
    const version = (doc?.data as Format | undefined)?.version;
    if (version !== undefined && version > FORMAT) {
      throw new EvolverError(
        "store_too_new",
        `This memory has format ${version}, and this Evolver reads up to ${FORMAT}. Upgrade Evolver; nothing was changed.`,
      );
    }
    this.#stamped = version === FORMAT;
    return doc;
  }
}
