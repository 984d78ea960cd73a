import type { Commit, CountedRun, Documents, ScopeStorage } from "@evolver/memory";
import { orderIn, putEpisode, SEEN, type SeenEpisode, type StoredEpisode } from "../episodes/stored.ts";
import { addContribution, removeContribution } from "./counts.ts";

/** Format 1 kept a run's time even when it lay in the future. It becomes the time of recording. */
export async function upgradeRuns(storage: ScopeStorage): Promise<void> {
  for await (const docs of storage.documents.pages({ prefix: SEEN }, 200)) {
    await storage.commit(async (commit) => {
      for (const { key, data } of docs) await fixFutureTime(commit, key, data as unknown as SeenEpisode);
    });
  }
}

export async function* countedRuns(documents: Documents): AsyncGenerator<CountedRun> {
  for await (const { entry } of documents.values<SeenEpisode>(SEEN)) if (entry) yield entry;
}

async function fixFutureTime(commit: Commit, key: string, listed: SeenEpisode): Promise<void> {
  const { transaction } = commit;
  const recordedAt = new Date(Number.parseInt(orderIn(listed.key), 10)).toISOString();
  if (listed.entry && listed.entry.at <= recordedAt) return;
  const stored = await transaction.get<StoredEpisode>(listed.key);
  if (stored && stored.at > recordedAt) putEpisode(transaction, listed.key, { ...stored, at: recordedAt });
  const seen = (await transaction.get<SeenEpisode>(key)) ?? listed;
  if (!seen.entry || seen.entry.at <= recordedAt) return;
  const fixed = { ...seen, entry: { ...seen.entry, at: recordedAt } };
  await removeContribution(commit, seen.entry);
  await addContribution(commit, fixed.entry);
  transaction.put(key, fixed);
}
