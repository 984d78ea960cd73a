import type { Curation, RecordKind, RecordView } from "@evolver/memory";

/** Every record of a kind, a page at a time. */
export async function* recordsOf(memory: Curation, kind: RecordKind): AsyncGenerator<RecordView> {
  let after: string | undefined;
  do {
    const page = await memory.list({ kind, after, limit: 200 });
    yield* page.items;
    after = page.next;
  } while (after !== undefined);
}
