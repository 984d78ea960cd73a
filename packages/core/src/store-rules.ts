import { EvolverError } from "./error.ts";
import type { ListQuery, Write } from "./store.ts";
import { clip } from "./text.ts";

/** Whether a store can hold this key or tag. Looking up any other finds nothing. */
export function isStoreKey(text: string): boolean {
  return /^[ -~]{1,1024}$/.test(text);
}

/** A listing as SQL takes it: at most `rows` keys, where `low <= key < high`. Undefined if no doc can match. */
export function keyRangeOf(query: ListQuery): { low: string; high: string; rows: number } | undefined {
  const { prefix, tags = [], after, reverse, limit } = query;
  if (![prefix || "/", ...tags].every(isStoreKey)) return undefined;
  let [low, high] = [prefix, `${prefix}\x7f`];
  const past = after?.replaceAll("\0", "\x01");
  if (past !== undefined && reverse && past < high) high = past;
  if (past !== undefined && !reverse && past >= low) low = `${past}\x01`;
  return { low, high, rows: Math.max(0, Math.min(limit, Number.MAX_SAFE_INTEGER)) };
}

/** Throws `invalid_input` for a commit that breaks the store contract, before it can damage an index. */
export function checkWrites(writes: Write[]): void {
  const keys = new Set<string>();
  for (const write of writes) {
    const fault = keys.has(write.key) ? "it appears twice in one commit" : problemWith(write);
    if (fault)
      throw new EvolverError("invalid_input", `Cannot write ${JSON.stringify(clip(write.key, 80))}: ${fault}.`);
    keys.add(write.key);
  }
}

function problemWith({ key, doc }: Write): string | undefined {
  if (!isStoreKey(key)) return "a key is 1 to 1,024 printable ASCII characters";
  if (!doc) return undefined;
  if (doc.key !== key) return "its doc has another key";
  if (!doc.tags.every(isStoreKey)) return "a tag is 1 to 1,024 printable ASCII characters";
  if (doc.vector && !(doc.vector.values.length > 0 && doc.vector.values.every(Number.isFinite))) {
    return "its vector is empty or holds a value that is not finite";
  }
  return undefined;
}
