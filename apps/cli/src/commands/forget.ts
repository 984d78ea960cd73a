import { EvolverError } from "@evolver/core";
import type { Evolver, Forgetting, RecordName } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { findRecord } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { canAsk, confirm } from "../terminal/ask.ts";
import { count, lines, type Text } from "../terminal/text.ts";
import { forgettingView, MAX_LISTED, type Tasks } from "../views/forgetting.ts";

interface ForgetFlags {
  yes?: boolean;
  dryRun?: boolean;
}

export async function forget(context: Context, given: string[], flags: ForgetFlags): Promise<void> {
  const { out } = context;
  const evolver = await openEvolver(context, "search");
  const ids = [...new Set(given)];
  for (const id of ids) await checkId(evolver, id);
  if (flags.dryRun) return dryRun(context, evolver, ids);

  const asks = canAsk() && !out.json && !flags.yes;
  const done = new Map<string, Forgetting>();
  // One at a time: which episodes are erased with a record depends on which other records remain.
  for (const [index, id] of ids.entries()) {
    const preview = await evolver.memory.previewForget(id);
    if (asks && preview.records.length > 0 && !(await confirmForget(context, evolver, preview))) {
      out.note(`${id} was kept.`);
      context.exitWith(1);
      continue;
    }
    try {
      out.progress("Erasing");
      done.set(id, await evolver.memory.forget(id));
    } catch (error) {
      // Print what was erased now, since it cannot be looked up afterwards. If the store no longer answers, assume that
      // the deletion went through.
      const begun = await evolver.memory.isForgotten(id).catch(() => true);
      const erased = combined([...done.values(), ...(begun ? [preview] : [])]);
      if (erased.records.length > 0) out.note(forgettingView(erased, "unfinished", new Map()));
      const left = ids.slice(begun ? index + 1 : index);
      if (left.length > 0) out.note(`Not forgotten: ${left.join(", ")}.`);
      throw error;
    }
  }
  if (done.size === 0) return;

  const erased = combined([...done.values()]);
  const tasks = await tasksOf(evolver, erased);
  out.result({ forgotten: [...done.keys()], ...erased }, () =>
    lines(
      erased.records.length > 0 && forgettingView(erased, "after", tasks),
      ...erasedEarlier([...done.keys()], erased).map(
        (id) => `${id} was forgotten already, and its erasure is finished.`,
      ),
    ),
  );
}

/** Runs for every id before anything is erased, so that one mistyped id changes nothing. */
async function checkId(evolver: Evolver, id: string): Promise<void> {
  if (await evolver.memory.isForgotten(id)) return;
  const record = await findRecord(evolver, id);
  if (record.id !== id)
    throw new EvolverError("not_found", `${id} was merged into ${record.id}. Forget that one to erase both.`);
}

async function confirmForget({ out }: Context, evolver: Evolver, preview: Forgetting): Promise<boolean> {
  out.note(forgettingView(preview, "before", await tasksOf(evolver, preview)));
  return confirm("There is no undo. Forget it?");
}

async function dryRun({ out }: Context, evolver: Evolver, ids: string[]): Promise<void> {
  const previews: Forgetting[] = [];
  for (const id of ids) previews.push(await evolver.memory.previewForget(id));
  const all = combined(previews);
  const tasks = await tasksOf(evolver, all);
  const shared = all.alsoIn.episodes.filter(keptBySeveral(previews));
  if (shared.length > 0)
    out.warn(
      `${count(shared.length, "episode")} listed as kept may go too, when these records are forgotten together.`,
    );
  const view = (): Text =>
    lines(
      all.records.length > 0 && forgettingView(all, "before", tasks),
      ...erasedEarlier(ids, all).map((id) => `${id} was forgotten already.`),
      "Nothing was changed.",
    );
  out.result({ forgotten: [], dryRun: true, ...all }, view);
}

/** Each preview assumes that the other records stay. An episode that several previews keep may in fact be erased. */
function keptBySeveral(previews: Forgetting[]): (episodeId: string) => boolean {
  const kept = previews.map(({ alsoIn }) => new Set(alsoIn.episodes));
  return (id) => kept.filter((each) => each.has(id)).length > 1;
}

const erasedEarlier = (ids: string[], { records }: Forgetting): string[] =>
  ids.filter((id) => !records.some((record) => record.id === id));

/** Merges results. Something that one result keeps and another erases counts as erased. */
function combined(all: Forgetting[]): Forgetting {
  const unique = (names: RecordName[]): RecordName[] => [...new Map(names.map((name) => [name.id, name])).values()];
  const records = unique(all.flatMap((each) => each.records));
  const episodes = new Set(all.flatMap((each) => each.episodes));
  const stays = ({ id }: RecordName): boolean => !records.some((record) => record.id === id);
  return {
    records,
    episodes: [...episodes],
    hosts: unique(all.flatMap((each) => each.hosts)).filter(stays),
    alsoIn: {
      records: unique(all.flatMap((each) => each.alsoIn.records)).filter(stays),
      episodes: [...new Set(all.flatMap((each) => each.alsoIn.episodes))].filter((id) => !episodes.has(id)),
    },
  };
}

async function tasksOf(evolver: Evolver, { episodes, alsoIn }: Forgetting): Promise<Tasks> {
  const tasks = new Map<string, string>();
  for (const id of [...episodes.slice(0, MAX_LISTED), ...alsoIn.episodes.slice(0, MAX_LISTED)]) {
    const query = (await evolver.episodes.get(id))?.episode?.query;
    if (query) tasks.set(id, query);
  }
  return tasks;
}
