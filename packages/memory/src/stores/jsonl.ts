import { resolve } from "node:path";
import { checkWrites, EvolverError, isEvolverError, messageOf, type Store } from "@evolver/core";
import { isReplaced, openNewest, succeed } from "./jsonl-folder.ts";
import type { Log } from "./jsonl-log.ts";

/** The log is rewritten once it holds this many dead writes, and more of them than live ones. */
const MIN_DEAD_WRITES = 2000;

/**
 * A store in a folder on a local disk: an append-only log of JSON lines, which each process holds in memory.
 * Several processes may share it. It opens on first use.
 */
export function jsonlStore(dir: string): Required<Store> {
  const folder = resolve(dir);
  let log: Log | undefined;

  /** A sealed log can be read until the next one exists, so a disk too full for a rewrite stops only the writers. */
  function current(purpose: "read" | "write"): Log {
    for (;;) {
      log ??= openNewest(folder);
      log.catchUp();
      if (!log.sealed || (purpose === "read" && !isReplaced(folder, log))) return log;
      succeed(folder, log);
      release();
    }
  }

  function release(): void {
    log?.close();
    log = undefined;
  }

  async function using<T>(purpose: "read" | "write", work: (log: Log) => T): Promise<T> {
    try {
      return work(current(purpose));
    } catch (cause) {
      release();
      if (isEvolverError(cause)) throw cause;
      const message = `Cannot use the store in ${folder}: ${messageOf(cause)}. Check the path, its owner and free space.`;
      throw new EvolverError("store_unavailable", message, { cause });
    }
  }

  return {
    get: (key) => using("read", ({ table }) => table.get(key)),
    list: (query) => using("read", ({ table }) => table.list(query)),
    search: (query) => using("read", ({ table }) => table.search(query)),
    async commit(writes) {
      checkWrites(writes);
      return using("write", (open) => {
        for (let live = open; ; live = current("write")) {
          if (!live.table.holds(writes)) return false;
          if (writes.length === 0) return true;
          const bloated = live.writes - live.table.size > Math.max(MIN_DEAD_WRITES, live.table.size);
          if (bloated) live.append([], true);
          const won = bloated ? undefined : live.append(writes);
          if (won !== undefined) return won;
        }
      });
    },
    compact: () =>
      using("write", (open) => {
        open.append([], true);
        current("write");
      }),
    close: async () => release(),
  };
}
