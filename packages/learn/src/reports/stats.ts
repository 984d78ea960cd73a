import { EvolverError } from "@evolver/core";
import { CENSUS, type Census, staleIn } from "@evolver/memory/internal";
import type { Dashboard, Stats } from "../api/reports.ts";
import type { Tally } from "../apply/counters.ts";
import { PROPOSALS } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { EPISODES } from "../episodes/journal.ts";
import { jobStates } from "../jobs/schedule.ts";
import { groupBy, holdoutOf, readTallies, totalsBy, totalsOf } from "./totals.ts";

export async function statsOf(engine: Engine, known?: Tally[]): Promise<Stats> {
  const { scoped, embedder } = engine;
  const count = async (prefix: string, tags: string[] = []): Promise<number> => {
    let sum = 0;
    for await (const docs of scoped.pages({ prefix, tags })) sum += docs.length;
    return sum;
  };
  const [tallies, censusDoc, pending, setAside, proposals] = await Promise.all([
    known ?? readTallies(engine),
    scoped.get(CENSUS),
    count(EPISODES, ["pending"]),
    count(EPISODES, ["set-aside"]),
    count(PROPOSALS),
  ]);
  const census = censusDoc?.data as Census | undefined;
  const totals = totalsOf(tallies);
  return {
    scope: engine.scope,
    episodes: { learned: totals.runs, pending, setAside },
    records: { lesson: 0, fact: 0, skill: 0, preference: 0, host: 0, ...census?.kinds },
    proposals,
    totals,
    byType: totalsBy(tallies, "type"),
    byChannel: totalsBy(tallies, "channel"),
    holdout: holdoutOf(tallies),
    embeddings: embedder && { space: embedder.space, stale: staleIn(census, embedder.space) },
  };
}

export async function dashboardOf(engine: Engine, days: number): Promise<Dashboard> {
  if (!Number.isInteger(days) || days < 1)
    throw new EvolverError("invalid_input", '"days" must be a whole number from 1.');
  const tallies = await readTallies(engine);
  const first = [...new Set(tallies.map(({ day }) => day))].slice(-days)[0] ?? "";
  const rows = groupBy(
    tallies.filter(({ day }) => day >= first),
    ({ day, type, channel }) => JSON.stringify([day, type, channel]),
  );
  const series = [...rows.values()].map((group) => {
    const [{ day, type, channel }] = group as [Tally];
    return { day, type, channel, ...totalsOf(group) };
  });
  return { stats: await statsOf(engine, tallies), series, jobs: await jobStates(engine) };
}
