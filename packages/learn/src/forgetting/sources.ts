import type { RecordChange } from "@evolver/core";
import type { MemoryRecord } from "@evolver/memory";
import type { Book } from "@evolver/memory/internal";
import { presentId } from "../apply/gone.ts";
import type { Page } from "../episodes/journal.ts";

/**
 * The records that were learned from a run: its own lesson, which is the first that it changed, and its facts and
 * refusals. Other lessons only counted it, a skill comes from a lesson, and a host's profile from many runs.
 */
export function learnedFrom(changes: RecordChange[]): string[] {
  const lesson = changes.find(({ kind }) => kind === "lesson");
  const stated = changes.filter(({ kind }) => kind === "fact" || kind === "preference");
  return [...(lesson ? [lesson] : []), ...stated].map(({ id }) => id);
}

/** Whether a run is erased with a record: the record was learned from it, and no other that is still here was. */
export async function goesWith(book: Book, page: Page, { id }: Pick<MemoryRecord, "id">): Promise<boolean> {
  const ids = await Promise.all(learnedFrom(page.learned?.changes ?? []).map((each) => presentId(book, each)));
  if (!ids.includes(id)) return false;
  for (const other of ids) if (other !== id && (await book.get(other))) return false;
  return true;
}
