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
import { searchByScan } from "./scan.ts";

/** The layout of keys and the shape of docs, whatever the store. */
const FORMAT = 1;
const FORMAT_KEY = "format";
const PAGE = 500;

/** One scope's part of a store. Keys are relative to it, and the store's format is checked before any use. */
export class Scoped {
  readonly #store: Store;
  readonly #prefix: string;
  #checked: Promise<void> | undefined;
  #stamped = false;

  constructor(store: Store, scope: string) {
    this.#store = withTypedFaults(store);
    this.#prefix = scopePrefix(scope);
  }

  async get(key: string): Promise<Doc | undefined> {
    await this.#check();
    const doc = await this.#store.get(this.#prefix + key);
    return doc && { ...doc, key };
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

  async search(query: SearchQuery): Promise<SearchResult> {
    if (!this.#store.search) return searchByScan(this.each({ prefix: query.folder }), query);
    await this.#check();
    const result = await this.#store.search({ ...query, folder: this.#prefix + query.folder });
    return { ...result, docs: this.#relative(result.docs) };
  }

  async commit(writes: Write[]): Promise<boolean> {
    await this.#check();
    if (!this.#stamped) {
      const doc = { key: FORMAT_KEY, rev: `format-${FORMAT}`, tags: [], data: { version: FORMAT } };
      if (!(await this.#store.commit([{ key: FORMAT_KEY, expect: null, doc }]))) await this.#readFormat();
      this.#stamped = true;
    }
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
    this.#checked ??= this.#readFormat().catch((error: unknown) => {
      this.#checked = undefined;
      throw error;
    });
    return this.#checked;
  }

  async #readFormat(): Promise<void> {
    const version = ((await this.#store.get(FORMAT_KEY))?.data as { version: number } | undefined)?.version;
    if (version !== undefined && version > FORMAT) {
      throw new EvolverError(
        "store_too_new",
        `This memory has format ${version}, and this Evolver reads up to ${FORMAT}. Upgrade Evolver; nothing was changed.`,
      );
    }
    this.#stamped = version !== undefined;
  }
}
