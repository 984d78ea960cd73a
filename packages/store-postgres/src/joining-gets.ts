import type { Doc } from "@evolver/core";

/** Joins the gets that are made together into one read, so that they cost one round trip. */
export function joiningGets(read: (keys: string[]) => Promise<Doc[]>): (key: string) => Promise<Doc | undefined> {
  let open: { keys: Set<string>; docs: Promise<Map<string, Doc>> } | undefined;
  return async (key) => {
    // A key that is asked for twice starts another read, as each caller gets a doc of its own.
    if (!open || open.keys.has(key)) {
      const keys = new Set<string>();
      const docs = new Promise((resolve) => process.nextTick(resolve)).then(async () => {
        if (open?.keys === keys) open = undefined;
        return new Map((await read([...keys])).map((doc) => [doc.key, doc]));
      });
      open = { keys, docs };
    }
    open.keys.add(key);
    return (await open.docs).get(key);
  };
}
