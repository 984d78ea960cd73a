import type { Host, Lesson, MemoryRecord, Skill } from "@evolver/memory";
import { type Book, historyPrefix, RECORDS, storedIn } from "@evolver/memory/internal";
import { readCommand } from "@evolver/shell";
import { EDGES, USES } from "../apply/counters.ts";
import { valueDigest } from "../apply/facts.ts";
import { GONE, type Gone, goneOf } from "../apply/gone.ts";
import { dropUnsupported, retract, settle } from "../apply/ledger.ts";
import { PROPOSALS, proposalsFor } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { EPISODES, mentionTag, type Page, pageIn, type Seen, seenKey } from "../episodes/journal.ts";
import { isKnownProgram } from "../runs/effect.ts";
import { fixKey, lessonId } from "../runs/identity.ts";
import { existing } from "./view.ts";

/**
 * Erases a record, and its text wherever else it was kept. The record goes last, so that an interrupted call can be
 * made again. What remains is a hash, by which it is not learned again.
 */
export async function forgetRecord(engine: Engine, id: string): Promise<void> {
  const record = await engine.write((book) => existing(book, id));
  const versions = [record];
  for await (const doc of engine.scoped.each({ prefix: historyPrefix(id) })) versions.push(storedIn(doc).record);
  const texts = [...new Set(versions.flatMap(textsOf))].filter((text) => text.trim() !== "");

  if (record.kind !== "host") await eraseEpisodes(engine, record, texts);
  if (record.kind === "lesson") await eraseMentions(engine, record, texts);
  await engine.write(async (book) => {
    const skill = record.kind === "lesson" && record.skill !== undefined ? await book.get(record.skill) : undefined;
    for (const erased of skill ? [id, skill.id] : [id]) {
      await book.delete(erased);
      for (const { id } of await proposalsFor(book, erased)) await book.transaction.delete(PROPOSALS + id);
    }
    const values = versions.flatMap((version) => (version.kind === "fact" ? [valueDigest(version.value)] : []));
    const rewritten = record.kind === "lesson" && record.commands.length > 0 ? [lessonId(fixKey(record, ""))] : [];
    for (const gone of new Set([id, ...rewritten, ...(skill ? [skill.id] : [])])) {
      if (await book.get(gone)) continue;
      const before = (await goneOf(book, gone))?.values ?? [];
      book.transaction.put(GONE + gone, {
        id: gone,
        ...(values.length > 0 && { values: [...before, ...values] }),
      } satisfies Gone);
    }
  });
  await engine.compact();
}

/** What a record says that other docs may repeat. */
function textsOf(record: MemoryRecord): string[] {
  if (record.kind === "fact") return [record.text];
  if (record.kind === "preference") return [record.command];
  return record.kind === "host" ? [] : record.commands;
}

function holds(data: unknown, texts: string[]): boolean {
  const json = JSON.stringify(data);
  return texts.some((text) => json.includes(JSON.stringify(text).slice(1, -1)));
}

/** The episodes that it came from, and those that repeat it. Their counts stay. */
async function eraseEpisodes(engine: Engine, record: MemoryRecord, texts: string[]): Promise<void> {
  for await (const docs of engine.scoped.pages({ prefix: EPISODES }, 100)) {
    const doomed = docs.filter((doc) => {
      const { id, episode, state } = pageIn(doc);
      const source = doc.tags.includes(mentionTag(record.id)) || record.episodes.includes(id);
      const quotes =
        record.kind === "fact" && episode.shown?.includes(record.id) && holds(episode.answer ?? "", [record.value]);
      const ran =
        record.kind === "lesson" &&
        record.commands.length > 0 &&
        record.commands.every((command) => holds(episode, [command]));
      const repeats =
        quotes || ran || ((record.kind === "fact" || episode.shown?.includes(record.id)) && holds(episode, texts));
      return state === "learned" && (source || repeats);
    });
    await engine.write(async (book) => {
      for (const { key } of doomed) {
        const page = await book.transaction.get<Page>(key);
        if (page && record.kind === "lesson") await withdrawActions(book, page.id);
        await book.transaction.delete(key);
      }
    });
  }
}

/** The EvoMap names an episode's actions and errors, and would go on recommending them. */
async function withdrawActions(book: Book, episodeId: string): Promise<void> {
  const { transaction } = book;
  const seen = await transaction.get<Seen>(seenKey(episodeId));
  if (!seen?.entry) return;
  const actions = { ...seen.entry, trials: [] };
  await retract(book, actions);
  await settle(book, { ...actions, edges: [], uses: [] });
  await dropUnsupported(book, actions);
  transaction.put(seenKey(episodeId), { ...seen, entry: { ...seen.entry, edges: [], uses: [] } });
}

/** Other records may list its commands as dead ends, and hosts its programs. Their older versions go too. */
async function eraseMentions(engine: Engine, lesson: Lesson, commands: string[]): Promise<void> {
  const programs = commands.flatMap((command) => readCommand(command).programs);
  const isMention = ({ command }: { command: string }): boolean => commands.includes(command);
  for await (const doc of engine.scoped.each({ prefix: RECORDS })) {
    const { record } = storedIn(doc);
    const ran = record.kind === "host" && lesson.evidence.recent.some(({ host }) => host === record.name);
    if (record.id === lesson.id || !(ran || ("avoid" in record && record.avoid.some(isMention)))) continue;
    await engine.write(async (book) => {
      const other = await book.get<Lesson | Skill | Host>(record.id);
      if (other?.kind === "host")
        await book.put(
          { ...other, programs: other.programs.filter(({ name, present }) => !present || !programs.includes(name)) },
          "person",
        );
      else if (other)
        await book.put({ ...other, avoid: other.avoid.filter((deadEnd) => !isMention(deadEnd)) }, "person");
    });
    for await (const old of engine.scoped.each({ prefix: historyPrefix(record.id) })) {
      if (holds(old.data, ran ? programs : commands))
        await engine.write(({ transaction }) => transaction.delete(old.key));
    }
  }
  // These outlive pruned episodes. A program that any host has says nothing of this lesson, and stays.
  const telling = [...commands, ...lesson.errors, ...programs.filter((name) => !isKnownProgram(name))];
  for (const prefix of [PROPOSALS, EDGES, USES]) {
    for await (const { key, data } of engine.scoped.each({ prefix })) {
      const { action, situation, name } = data as { action?: string; situation?: string; name?: string };
      const names = [...(action?.split(/ → | /) ?? []), situation?.replace(/^error:/, ""), name];
      const tells = prefix === PROPOSALS ? holds(data, commands) : telling.some((text) => names.includes(text));
      if (tells) await engine.write(({ transaction }) => transaction.delete(key));
    }
  }
}
