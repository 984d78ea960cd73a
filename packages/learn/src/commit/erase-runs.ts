import type { Commit, MemoryRecord, ScopeStorage } from "@evolver/memory";
import { goesWith } from "../episodes/provenance.ts";
import { eraseQuotes, runLogPrefix } from "../episodes/run-logs.ts";
import { EPISODES, episodeIn, SEEN, type SeenEpisode, seenKey } from "../episodes/stored.ts";
import { addContribution, dropUnsupported, removeContribution } from "./counts.ts";

type Forgotten = Pick<MemoryRecord, "id" | "kind">;

/** Erases the runs that a forgotten record was learned from, and its trials from the other runs. */
export async function eraseForgotten(storage: ScopeStorage, record: Forgotten): Promise<void> {
  if (record.kind !== "host") await eraseRuns(storage, record);
  await eraseQuotes(storage, record);
  if (["lesson", "skill", "runbook"].includes(record.kind)) await eraseTrials(storage, record);
}

async function eraseRuns(storage: ScopeStorage, erasure: Forgotten): Promise<void> {
  for await (const docs of storage.documents.pages({ prefix: EPISODES, tags: ["learned"] }, 100)) {
    await storage.commit(async (commit) => {
      for (const doc of docs) {
        if (!(await goesWith(commit, episodeIn(doc), erasure))) continue;
        await commit.transaction.delete(doc.key);
        await commit.transaction.deleteAll(runLogPrefix(episodeIn(doc).id));
        await withdrawActions(commit, await commit.transaction.get<SeenEpisode>(seenKey(episodeIn(doc).id)));
      }
    });
  }
}

/**
 * Removes the record's trials from every run, pruned ones too, so that it starts with no evidence if it is added again.
 */
async function eraseTrials(storage: ScopeStorage, { id, kind }: Forgotten): Promise<void> {
  for await (const docs of storage.documents.pages({ prefix: SEEN }, 200)) {
    await storage.commit(async (commit) => {
      const { transaction } = commit;
      for (const { key, data } of docs) {
        const named = (data as unknown as SeenEpisode).entry?.trials.map(({ record }) => record) ?? [];
        const aliases: string[] = [];
        for (const each of named) if ((await commit.currentId(each)) === id) aliases.push(each);
        const seen = aliases.length > 0 ? await transaction.get<SeenEpisode>(key) : undefined;
        if (!seen?.entry) continue;
        const trials = seen.entry.trials.filter(({ record }) => !aliases.includes(record));
        const left = { ...seen, entry: { ...seen.entry, trials } };
        transaction.put(key, left);
        const ownLesson = kind === "lesson" && aliases[0] === named[0];
        if (ownLesson && !(await transaction.doc(seen.key))) await withdrawActions(commit, left);
      }
    });
  }
}

/** The EvoMap names a run's actions and errors, and would go on recommending them. Its other counts stay. */
async function withdrawActions(commit: Commit, seen: SeenEpisode | undefined): Promise<void> {
  if (!seen?.entry) return;
  const actions = { ...seen.entry, trials: [] };
  await removeContribution(commit, actions);
  await addContribution(commit, { ...actions, edges: [], uses: [] });
  await dropUnsupported(commit, actions);
  commit.transaction.put(seenKey(seen.id), { ...seen, entry: { ...seen.entry, edges: [], uses: [] } });
}
