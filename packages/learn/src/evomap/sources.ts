import { groupBy } from "@evolver/core";
import type { RecordView } from "@evolver/memory";
import type { EpisodeContribution } from "../api/contribution.ts";
import type { Episodes } from "../api/episodes.ts";
import type { Sources, SourcesQuery } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { SEEN, type SeenEpisode } from "../episodes/stored.ts";
import { edgeId, useId } from "./counters.ts";

const EPISODES = 20;
const LESSONS = 50;

export async function sourcesOf(engine: Engine, episodes: Episodes, query: SourcesQuery): Promise<Sources> {
  const counter = "action" in query ? edgeId(query.situation, query.action) : useId(query.kind, query.name);
  const runs: { id: string; place: string; records: string[] }[] = [];
  for await (const { entry } of engine.documents.values<SeenEpisode>(SEEN)) {
    const records = entry && recordsBehind(entry, counter);
    if (records) runs.push({ id: entry.id, place: entry.at + entry.order, records });
  }
  runs.sort((a, b) => (a.place < b.place ? 1 : -1));
  const latest = await Promise.all(runs.slice(0, EPISODES).map(({ id }) => episodes.get(id)));
  return {
    runs: runs.length,
    episodes: latest.filter((view) => view !== undefined),
    lessons: await commonestLessons(
      engine,
      runs.flatMap(({ records }) => records),
    ),
  };
}

/**
 * Absent if the run did not add to the counter. A run's own lesson comes first among its trials. Another that it tried
 * is left out if it ended otherwise than the action did, since it is then about another action.
 */
function recordsBehind({ edges, uses, trials }: EpisodeContribution, counter: string): string[] | undefined {
  const edge = edges.find(({ id }) => id === counter);
  if (!edge && !uses.some(({ id }) => id === counter)) return undefined;
  return trials.filter(({ ok }, at) => at === 0 || !edge || ok === edge.ok).map(({ record }) => record);
}

async function commonestLessons({ curation }: Engine, ids: string[]): Promise<RecordView[]> {
  // The ids of lessons that were merged lead to one record.
  const lessons = new Map<string, RecordView>();
  for (const [id] of [...groupBy(ids, (each) => each)].sort(([, a], [, b]) => b.length - a.length)) {
    const record = await curation.get(id);
    if (record?.kind === "lesson") lessons.set(record.id, record);
    if (lessons.size === LESSONS) break;
  }
  return [...lessons.values()];
}
