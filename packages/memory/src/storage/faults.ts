import { EvolverError, isEvolverError, messageOf, type Store } from "@evolver/core";

/** A store whose every fault is an `EvolverError`, so that learning can tell an outage from a bad episode. */
export function withTypedFaults(store: Store): Store {
  const typed =
    <A extends unknown[], R>(method: (...args: A) => Promise<R>) =>
    async (...args: A): Promise<R> => {
      try {
        return await method.apply(store, args);
      } catch (cause) {
        if (isEvolverError(cause)) throw cause;
        throw new EvolverError("store_unavailable", `The store failed: ${messageOf(cause)}`, { cause });
      }
    };
  const { get, list, commit, search, compact } = store;
  return {
    get: typed(get),
    list: typed(list),
    commit: typed(commit),
    search: search && typed(search),
    compact: compact && typed(compact),
  };
}
