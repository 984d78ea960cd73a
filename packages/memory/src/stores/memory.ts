import { checkWrites, type Store } from "@evolver/core";
import { DocTable } from "./doc-table.ts";
import { toRow } from "./row.ts";

/** A store that lasts as long as the object does. */
export function memoryStore(): Required<Store> {
  const table = new DocTable();
  return {
    get: async (key) => table.get(key),
    list: async (query) => table.list(query),
    search: async (query) => table.search(query),
    async commit(writes) {
      checkWrites(writes);
      if (!table.holds(writes)) return false;
      table.apply(writes.map(({ key, doc }) => ({ key, row: doc && toRow(doc) })));
      return true;
    },
    async compact() {},
    async close() {},
  };
}
