import type { Doc } from "@evolver/core";

/** Joins the gets that are made together into one read, so that they cost one round trip. */
export function batchGets(read: (keys: string[]) => Promise<Doc[]>): (key: string) => Promise<Doc | undefined> {
  let batch: { keys: Set<string>; docs: Promise<Map<string, Doc>> } | undefined;
  return async (key) => {
    // A key that is asked for twice starts another read, as each caller gets a doc of its own.
    if (!batch || batch.keys.has(key)) {
      const keys = new Set<string>();
      const docs = new Promise((resolve) => process.nextTick(resolve)).then(async () => {
        if (batch?.keys === keys) batch = undefined;
        return new Map((await read([...keys])).map((doc) => [doc.key, doc]));
      });
      batch = { keys, docs };
    }
    batch.keys.add(key);
    return (await batch.docs).get(key);
  };
}
