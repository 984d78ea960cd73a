import { EmptyBTree } from "sorted-btree";

/** A set of printable ASCII keys that can be walked from any point, in either direction. */
export class SortedKeys {
  // The class itself is a CommonJS default export, which Node and bundlers unwrap differently.
  readonly #tree = EmptyBTree.clone();

  get size(): number {
    return this.#tree.size;
  }

  add(key: string): void {
    this.#tree.set(key, undefined);
  }

  delete(key: string): void {
    this.#tree.delete(key);
  }

  *range(prefix: string, after: string | undefined, reverse: boolean): Iterable<string> {
    const end = `${prefix}\x7f`;
    const entries = reverse
      ? this.#tree.entriesReversed(after !== undefined && after < end ? after : end)
      : this.#tree.entries(after !== undefined && after > prefix ? after : prefix);
    for (const [key] of entries) {
      if (key === after) continue;
      if (!key.startsWith(prefix)) return;
      yield key;
    }
  }
}
