import { EvolverError } from "@evolver/core";
import type { EpisodeView, Evolver, RecordView } from "@evolver/learn";
import { SHORT_ID } from "../terminal/text.ts";

const RECENT = 500;

export async function findRecord(evolver: Evolver, id: string): Promise<RecordView> {
  const record = await evolver.memory.get(id);
  if (record) return record;
  throw new EvolverError("not_found", `There is no record "${id}". "evolver memory list" shows the ids.`);
}

/** Besides a whole id, it takes "last", and the start of a recent id as the audit log prints it. */
export async function findEpisode({ episodes }: Evolver, id: string): Promise<EpisodeView> {
  const exact = await episodes.get(id);
  if (exact) return exact;
  const { items } = await episodes.list({ limit: id === "last" ? 1 : RECENT });
  const [match, other] = items.filter((each) => id === "last" || (id.length === SHORT_ID && each.id.startsWith(id)));
  if (match && !other) return match;
  throw new EvolverError("not_found", `There is no episode "${id}". "evolver episodes list" shows the ids.`);
}
