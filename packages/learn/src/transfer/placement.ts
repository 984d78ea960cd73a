import type { Lesson, MemoryRecord } from "@evolver/memory";
import { type Book, hostId, mapStrings, RECORDS, upgradedRecord } from "@evolver/memory/internal";
import { GONE, type Gone, goneOf } from "../apply/gone.ts";
import { openSlots } from "../apply/lessons.ts";
import { preferenceId } from "../apply/preferences.ts";
import { placeImportedFact } from "../facts/subject-index.ts";
import { fixKey, hasOnlyFailed, isAlike, SLOTS, slotOf } from "../runs/identity.ts";
import type { Line } from "./format.ts";

const ID_FIELDS = new Set(["id", "record", "recordId", "lesson", "shown"]);
/** Each lesson that is forgotten moves the later ones of its fix up by a slot. */
const MAX_SLOTS = 4 * SLOTS;

/**
 * Which lesson here each lesson of one import is. A fix has several slots, which each memory fills in the order that it
 * met the tasks, so one id can name a cure here and a failure at another task there.
 */
export class Placement {
  /** From the id there to the id here. */
  readonly #ids = new Map<string, string>();

  /** The line with the ids that hold here. Lessons must come before the lines that name them. */
  async translate(book: Book, line: Line): Promise<Line> {
    const placed =
      line.type === "record"
        ? { ...line, record: await this.#take(book, upgradedRecord(line.record, book.now)) }
        : withoutFutureTime(line, book.now);
    return mapStrings(placed, (text, key) => (ID_FIELDS.has(key) && this.#ids.get(text)) || text);
  }

  /** Notes which id the record has here. */
  async #take(book: Book, record: MemoryRecord): Promise<MemoryRecord> {
    if (record.kind === "fact") {
      const fact = await placeImportedFact(book, record);
      this.#ids.set(record.id, fact.id);
      return { ...fact, id: record.id };
    }
    if (record.kind === "lesson") this.#ids.set(record.id, await this.#place(book, record));
    if (record.kind === "host") await this.#rename(book, record.id, hostId(record.name));
    if (record.kind === "preference" && record.host !== undefined)
      await this.#rename(book, record.id, preferenceId(record));
    return record;
  }

  /** For an id that was made from another spelling of its host. It goes on naming the record. */
  async #rename(book: Book, id: string, here: string): Promise<void> {
    if (id === here) return;
    this.#ids.set(id, here);
    if (!(await goneOf(book, id))) book.transaction.put(GONE + id, { id, mergedInto: here } satisfies Gone);
  }

  /** By the learner's rule: successes of one fix add up, and failures count only for a like task. */
  async #place(book: Book, theirs: Lesson): Promise<string> {
    if (theirs.commands.length === 0) return theirs.id;
    const key = fixKey(theirs, "");
    const possible = Array.from({ length: MAX_SLOTS }, (_, slot) => slotOf(key, slot));
    if (!possible.includes(theirs.id)) return theirs.id;
    const slots: string[] = [];
    for await (const { id, forgotten } of openSlots(book, key, theirs.tasks)) {
      if (forgotten && !(await book.get(theirs.id))) return id;
      if (!forgotten) slots.push(id);
    }
    // Lessons that are apart there stay apart here.
    const taken = possible.filter((id) => id !== theirs.id).map((id) => this.#ids.get(id));
    const ownId =
      (await goneOf(book, theirs.id)) || !(slots.includes(theirs.id) || (await book.get(theirs.id))) ? [] : [theirs.id];
    const open = [...new Set([...ownId, ...slots])].filter((id) => !taken.includes(id));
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

function withoutFutureTime(line: Line, now: string): Line {
  if (line.type !== "episode") return line;
  const past = <T extends { at: string }>(item: T): T => (item.at > now ? { ...item, at: now } : item);
  return past({ ...line, entry: line.entry && past(line.entry) });
}
