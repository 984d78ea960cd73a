import { EvolverError } from "@evolver/core";
import type { EpisodeView, Evolver, RecordView } from "@evolver/learn";

export async function findRecord(evolver: Evolver, id: string): Promise<RecordView> {
  const record = await evolver.memory.get(id);
  if (record) return record;
  throw new EvolverError("not_found", `There is no record "${id}". "evolver memory list" shows the ids.`);
}

/** "last" names the latest episode, unless one has that id. */
export async function findEpisode({ episodes }: Evolver, id: string): Promise<EpisodeView> {
  const episode = (await episodes.get(id)) ?? (id === "last" && (await episodes.list({ limit: 1 })).items[0]);
  if (episode) return episode;
  throw new EvolverError("not_found", `There is no episode "${id}". "evolver episodes list" shows the ids.`);
}
