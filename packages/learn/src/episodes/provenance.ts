import type { Episode, RecordChange } from "@evolver/core";
import type { Commit, MemoryRecord, ScopeStorage } from "@evolver/memory";
import { commandOf } from "../readers/read-step.ts";
import { EPISODES, episodeIn, type StoredEpisode } from "./stored.ts";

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
export async function goesWith(
  commit: Commit,
  stored: StoredEpisode,
  { id }: Pick<MemoryRecord, "id">,
): Promise<boolean> {
  const ids = await Promise.all(learnedFrom(stored.learned?.changes ?? []).map((each) => commit.currentId(each)));
  if (!ids.includes(id)) return false;
  for (const other of ids) if (other !== id && (await commit.get(other))) return false;
  return true;
}

/** The runs that forgetting a record erases, and those that stay though they counted for it or hold its text. */
export async function runsOf(
  storage: ScopeStorage,
  record: MemoryRecord,
  holdsText: (texts: string[]) => boolean,
): Promise<{ erased: string[]; kept: string[] }> {
  const runs = { erased: [] as string[], kept: [] as string[] };
  for await (const docs of storage.documents.pages({ prefix: EPISODES }, 100)) {
    const pages = docs.map(episodeIn);
    const going = await storage.commit((commit) =>
      Promise.all(pages.map((stored) => goesWith(commit, stored, record))),
    );
    for (const [i, stored] of pages.entries()) {
      const counted = record.kind !== "host" && stored.learned?.changes.some(({ id }) => id === record.id);
      if (going[i]) runs.erased.push(stored.id);
      else if (counted || holdsText(textsIn(stored.episode))) runs.kept.push(stored.id);
    }
  }
  return runs;
}

function textsIn({ query, answer = "", check = "", steps }: Episode): string[] {
  return [query, answer, check, ...steps.flatMap((step) => [commandOf(step), step.output ?? ""])];
}
