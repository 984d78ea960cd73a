import type { Lesson, MemoryRecord } from "@evolver/memory";
import { type Book, mapStrings, RECORDS } from "@evolver/memory/internal";
import { goneOf } from "../apply/gone.ts";
import { placeImportedFact } from "../facts/subject-index.ts";
import { fixKey, hasOnlyFailed, isAlike, slotsOf } from "../runs/identity.ts";
import type { Line } from "./format.ts";

const ID_FIELDS = new Set(["id", "record", "recordId", "lesson", "shown"]);

/**
 * Which lesson here each lesson of one import is. A fix has several slots, which each memory fills in the order that it
 * met the tasks, so one id can name a cure here and a failure at another task there.
 */
export class Placement {
  /** From the id there to the id here. */
  readonly #ids = new Map<string, string>();

  /** The line with the ids that hold here. Lessons must come before the lines that name them. */
  async translate(book: Book, line: Line): Promise<Line> {
    const placed = line.type === "record" ? { ...line, record: await this.#take(book, line.record) } : line;
    return mapStrings(placed, (text, key) => (ID_FIELDS.has(key) && this.#ids.get(text)) || text);
  }

  /** Notes which id the record has here. */
  async #take(book: Book, record: MemoryRecord): Promise<MemoryRecord> {
    if (record.kind === "fact") {
      const fact = await placeImportedFact(book, record);
      this.#ids.set(record.id, fact.id);
      return { ...fact, id: record.id };
    }
    if (record.kind !== "lesson") return record;
    this.#ids.set(record.id, await this.#place(book, record));
    // Its evidence is counted afresh from the episodes, without the runs of commands that were replaced.
    return { ...record, replaced: undefined };
  }

  /** By the learner's rule: successes of one fix add up, and failures count only for a like task. */
  async #place(book: Book, theirs: Lesson): Promise<string> {
    const slots = theirs.commands.length > 0 ? slotsOf(fixKey(theirs, "")) : [];
    if (!slots.includes(theirs.id) || (await goneOf(book, theirs.id))) return theirs.id;
    // Lessons that are apart there stay apart here.
    const taken = slots.filter((id) => id !== theirs.id).map((id) => this.#ids.get(id));
    const open = [...new Set([theirs.id, ...slots])].filter((id) => !taken.includes(id));
    await book.transaction.load(open.map((id) => RECORDS + id));
    const held = await Promise.all(open.map((id) => book.get<Lesson>(id)));
    const own =
      held.find((lesson) => lesson && isSame(lesson, theirs)) ??
      held.find((lesson) => lesson && !hasOnlyFailed(lesson) && !hasOnlyFailed(theirs));
    return own?.id ?? open.find((_, i) => !held[i]) ?? theirs.id;
  }
}

/** A person may have reworded it on either side since it was last shared. */
function isSame(own: Lesson, theirs: Lesson): boolean {
  if (theirs.tasks.some((task) => isAlike(own, task, theirs.errors))) return true;
  return (own.edited || theirs.edited) && own.episodes.some((id) => theirs.episodes.includes(id));
}
