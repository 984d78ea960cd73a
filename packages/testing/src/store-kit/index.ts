import { randomUUID } from "node:crypto";
import type { Store } from "@evolver/core";
import type { Check } from "../check.ts";
import { commitChecks } from "./commits.ts";
import { docChecks } from "./docs.ts";
import { listingChecks } from "./listing.ts";
import { searchChecks } from "./search.ts";

/**
 * The checks that a store must pass. `open(place)` gives a handle on the data of that name: empty for a new name, and
 * the same data whenever the name is given again. A name is safe as a file name, an SQL name or a key prefix.
 * The kit closes every handle.
 */
export function storeKit(open: (place: string) => Store | Promise<Store>): Check[] {
  return Object.entries({ ...docChecks, ...listingChecks, ...commitChecks, ...searchChecks }).map(([name, check]) => ({
    name,
    async run(): Promise<void> {
      const place = `kit_${randomUUID().replaceAll("-", "")}`;
      const handles = new Set<Store>();
      const another = async (): Promise<Store> => {
        const store = await open(place);
        const handle = closingOnce(store, () => handles.delete(handle));
        handles.add(handle);
        return handle;
      };
      try {
        await check(await another(), another);
      } finally {
        for (const handle of handles) await handle.close?.();
      }
    },
  }));
}

function closingOnce(store: Store, onClose: () => void): Store {
  return {
    get: store.get.bind(store),
    list: store.list.bind(store),
    commit: store.commit.bind(store),
    search: store.search?.bind(store),
    compact: store.compact?.bind(store),
    async close(): Promise<void> {
      onClose();
      await store.close?.();
    },
  };
}
