import { EvolverError } from "@evolver/core";
import type { Lesson, MemoryRecord, Preference, Skill } from "@evolver/memory";
import {
  type Author,
  type Book,
  embedTexts,
  hostId,
  mapStrings,
  newRecord,
  wordingsOf,
} from "@evolver/memory/internal";
import type { NewRecord } from "../api/curation.ts";
import { applyFact } from "../apply/facts.ts";
import { GONE, goneOf, livingId } from "../apply/gone.ts";
import { merged, withWording } from "../apply/lessons.ts";
import { preferenceId } from "../apply/preferences.ts";
import { skillId } from "../apply/skills.ts";
import type { Engine } from "../engine.ts";
import { fixKey, lessonId } from "../runs/identity.ts";
import { volatileIn } from "../runs/volatile.ts";
import { checked, putEdited } from "./edit.ts";
import { existing } from "./view.ts";

const KINDS = ["fact", "lesson", "skill", "preference", "host"];
const SKILL_NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;

const forgotten = (): EvolverError =>
  new EvolverError("conflict", "That was forgotten here. Only a person can add it again.");

export async function addRecord(engine: Engine, input: NewRecord, by: Author): Promise<MemoryRecord> {
  if (!KINDS.includes(input.kind))
    throw new EvolverError("invalid_input", `"kind" must be one of ${KINDS.join(", ")}.`);
  const given = mapStrings(input, (text, key) => (key === "host" || key === "name" ? text : engine.redact(text)));
  const now = new Date(engine.now()).toISOString();
  const draft = await identified(engine, checked(newRecord({ ...given, id: `${given.kind}-pending` }, now)), given);
  const embeddings = await embedTexts(engine.embedder, wordingsOf(draft), engine.emit);

  return engine.write(async (book) => {
    if (draft.kind !== "fact" || given.kind !== "fact") return addOrMerge(book, draft, given, by);
    const author = draft.source === "user" || by === "import" ? by : "learner";
    const change = await applyFact(book, { ...given, source: draft.source, confirmedAt: draft.confirmedAt }, author);
    if (change === "forgotten") throw forgotten();
    return existing(book, change.id);
  }, embeddings);
}

/** Gives a draft the id that the learner would give it, so that runs of the same fix count toward it. */
async function identified(engine: Engine, draft: MemoryRecord, given: NewRecord): Promise<MemoryRecord> {
  if (draft.kind === "fact") return draft;
  if (draft.kind === "host") return { ...draft, id: hostId(draft.name) };
  if (draft.kind === "preference") return { ...draft, id: preferenceId(draft) };
  const [query = ""] = wordingsOf(draft);
  const type =
    ("type" in given && given.type) ||
    (await engine.classifier.classify({ query, commands: draft.commands }))[0]?.type ||
    draft.type;
  if (draft.kind === "skill") {
    if (SKILL_NAME.test(draft.name)) return { ...draft, type, id: skillId(draft.name) };
    throw new EvolverError(
      "invalid_input",
      "A skill's name is up to 64 lower-case letters, digits and single hyphens.",
    );
  }
  if (draft.commands.length + draft.avoid.length === 0 && !draft.note) {
    throw new EvolverError("invalid_input", "A lesson needs commands, something to avoid, or a note.");
  }
  const volatile = volatileIn(draft.commands, draft.tasks.join("\n"));
  // Two notes on one task are two lessons.
  const key = fixKey(
    { commands: draft.commands, volatile },
    `${query} ${draft.avoid.length === 0 ? (draft.note ?? "") : ""}`,
  );
  return { ...draft, type, volatile, id: lessonId(key) };
}

async function addOrMerge(book: Book, draft: MemoryRecord, given: NewRecord, by: Author): Promise<MemoryRecord> {
  const id = await livingId(book, draft.id);
  if (id === undefined && by !== "person") throw forgotten();
  const old = id === undefined ? undefined : await book.get(id);
  if (!old) {
    if (await goneOf(book, draft.id)) await book.transaction.delete(GONE + draft.id);
    return book.put({ ...draft, edited: draft.kind !== "host" }, by);
  }
  if (draft.kind === "lesson") {
    const lesson = draft.tasks.reduce((known, task) => merged(known, draft, task, null), old as Lesson);
    return putEdited(book, old, { ...lesson, note: draft.note ?? lesson.note }, by);
  }
  if (draft.kind === "preference") {
    const { reason, tasks } = old as Preference;
    return putEdited(
      book,
      old,
      { ...(old as Preference), reason: draft.reason || reason, tasks: draft.tasks.reduce(withWording, tasks) },
      by,
    );
  }
  if (draft.kind !== "skill") return old;
  const { description, tasks, errors, commands, checks, avoid, instructions, frontMatter } = draft;
  const type = "type" in given ? draft.type : (old as Skill).type;
  return putEdited(
    book,
    old,
    { ...(old as Skill), type, description, tasks, errors, commands, checks, avoid, instructions, frontMatter },
    by,
  );
}
