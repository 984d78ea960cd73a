import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Doc, ListQuery, Store, Write } from "@evolver/core";

/** `open` gives another handle on the same data as `store`. `close` closes one before the kit would. */
type StoreCheck = (store: Store, open: () => Promise<Store>, close: (store: Store) => Promise<void>) => Promise<void>;
export type StoreChecks = Record<string, StoreCheck>;

export function doc(key: string, parts: Partial<Doc> = {}): Doc {
  return { key, rev: randomUUID(), tags: [], data: { key }, ...parts };
}

export function create(made: Doc): Write {
  return { key: made.key, expect: null, doc: made };
}

export function replace(old: Doc, made: Doc | null): Write {
  return { key: old.key, expect: old.rev, doc: made };
}

export async function commit(store: Store, ...writes: Write[]): Promise<void> {
  assert.equal(await store.commit(writes), true, "a commit whose expectations all hold must succeed");
}

export async function put(store: Store, ...docs: Doc[]): Promise<void> {
  await commit(store, ...docs.map(create));
}

export async function keysOf(store: Store, query: Partial<ListQuery> = {}): Promise<string[]> {
  return (await store.list({ prefix: "", limit: 10_000, ...query })).map(({ key }) => key);
}

/** A property that is `undefined` counts as absent. */
export function assertDocs(actual: (Doc | undefined)[], expected: (Doc | undefined)[]): void {
  const plain = (one: Doc | undefined): unknown => one && { ...one, terms: one.terms, vector: one.vector };
  assert.deepEqual(actual.map(plain), expected.map(plain));
}
