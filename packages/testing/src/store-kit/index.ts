import { randomUUID } from "node:crypto";
import type { Store } from "@evolver/core";
import type { Check } from "../check.ts";
import { commitChecks, compactChecks } from "./commits.ts";
import { docChecks } from "./docs.ts";
import type { StoreChecks } from "./helpers.ts";
import { listingChecks } from "./listing.ts";
import { searchChecks } from "./search.ts";

/**
 * The checks that a store must pass. `open(place)` must give an empty store for a new name, and another handle on the
 * same data for a name given before. A name is safe as a file name, an SQL name or a key prefix. The kit closes every
 * handle, and skips the checks of an optional method that the store lacks.
 */
export function storeKit(open: (place: string) => Store | Promise<Store>): Check[] {
  return [
    ...toChecks(open, { ...docChecks, ...listingChecks, ...commitChecks }),
    ...toChecks(open, compactChecks, "compact"),
    ...toChecks(open, searchChecks, "search"),
  ];
}

function toChecks(open: Parameters<typeof storeKit>[0], checks: StoreChecks, needs?: Check["needs"]): Check[] {
  return Object.entries(checks).map(([name, check]) => ({
    name,
    needs,
    async run(context): Promise<void> {
      const place = `kit_${randomUUID().replaceAll("-", "")}`;
      const handles = new Set<Store>();
      const another = async (): Promise<Store> => {
        const store = await open(place);
        handles.add(store);
        return store;
      };
      const close = async (store: Store): Promise<void> => {
        handles.delete(store);
        await store.close?.();
      };
      try {
        const store = await another();
        if (needs && !store[needs]) context?.skip(`The store has no ${needs}().`);
        else await check(store, another, close);
      } finally {
        for (const handle of handles) await close(handle);
      }
    },
  }));
}
