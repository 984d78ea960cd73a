import { EvolverError } from "@evolver/core";
import type { Lesson, MemoryRecord } from "@evolver/memory";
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
import { fixOf } from "../apply/correction.ts";
import { applyFact, claimOf, valueDigest } from "../apply/facts.ts";
import { GONE, goneOf, livingId } from "../apply/gone.ts";
import { openSlots } from "../apply/lessons.ts";
import { preferenceId } from "../apply/preferences.ts";
import { skillId } from "../apply/skills.ts";
import type { Engine } from "../engine.ts";
import { findFact } from "../facts/subject-index.ts";
import { fixKey, lessonId } from "../runs/identity.ts";
import { volatileIn } from "../runs/volatile.ts";
import { OverwriteError, withAddition } from "./addition.ts";
import { checked, putEdited } from "./edit.ts";
import { existing } from "./view.ts";

const KINDS = ["fact", "lesson", "skill", "preference", "host"];
const SKILL_NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;

const forgotten = (): EvolverError =>
  new EvolverError("conflict", "That was forgotten here. Only a person can add it again.");

export async function addRecord(engine: Engine, input: NewRecord, by: Author, replace: boolean): Promise<MemoryRecord> {
  if (!KINDS.includes(input.kind))
    throw new EvolverError("invalid_input", `"kind" must be one of ${KINDS.join(", ")}.`);
  const given = mapStrings(input, (text, key) => (key === "host" || key === "name" ? text : engine.redact(text)));
  const now = new Date(engine.now()).toISOString();
  const draft = await identified(engine, checked(newRecord({ ...given, id: `${given.kind}-pending` }, now)), given);
  const embeddings = await embedTexts(engine.embedder, wordingsOf(draft), engine.emit);

  return engine.write(async (book) => {
    if (draft.kind !== "fact" || given.kind !== "fact")
      return addOrMerge(book, await placed(book, draft), given, by, replace);
    const author = draft.source === "user" || by === "import" ? by : "learner";
    const claim = claimOf(given);
    const { fact: old } = await findFact(book, claim, given.host);
    if (old && valueDigest(old.value) !== valueDigest(claim.value) && author !== "learner") {
      if (replace) return putEdited(book, old, { ...old, ...claim, text: given.text }, by);
      // A person who states a later value means it to supersede, unless the old one is pinned. A file does not.
      const protects = old.pinned || (by === "import" && old.source === "user");
      if (protects && draft.source === "user") throw new OverwriteError(old, { text: old.text });
    }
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

/**
 * A lesson that a person has since given other commands keeps its id, so one with the first commands needs another. So
 * does one whose commands were forgotten for another task, which must stay forgotten.
 */
async function placed(book: Book, draft: MemoryRecord): Promise<MemoryRecord> {
  if (draft.kind !== "lesson" || draft.commands.length === 0) return draft;
  for await (const { id } of openSlots(book, fixOf(draft), draft.tasks)) {
    const holder = await book.get<Lesson>(id);
    if (!holder || fixOf(holder) === fixOf(draft)) return { ...draft, id };
  }
  throw new EvolverError(
    "invalid_input",
    `These commands were corrected in ${draft.id}. Roll it back to have them again.`,
  );
}

async function addOrMerge(
  book: Book,
  draft: MemoryRecord,
  given: NewRecord,
  by: Author,
  replace: boolean,
): Promise<MemoryRecord> {
  const id = await livingId(book, draft.id);
  if (id === undefined && by !== "person") throw forgotten();
  const old = id === undefined ? undefined : await book.get(id);
  if (!old) {
    if (await goneOf(book, draft.id)) await book.transaction.delete(GONE + draft.id);
    return book.put({ ...draft, edited: draft.kind !== "host" }, by);
  }
  if (old.kind === "host" || old.kind === "fact") return old;
  const type = replace && "type" in given && given.type ? { type: given.type } : {};
  if (!replace || draft.kind !== "skill")
    return putEdited(book, old, checked({ ...withAddition(old, draft as typeof old, replace), ...type }), by);
  const { description, tasks, errors, commands, checks, avoid, instructions, frontMatter } = draft;
  const content = { description, tasks, errors, commands, checks, avoid, instructions, frontMatter };
  return putEdited(book, old, checked({ ...old, ...content, ...type }), by);
}
