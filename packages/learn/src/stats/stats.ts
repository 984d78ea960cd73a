import { EvolverError } from "@evolver/core";
import type { Dashboard, Stats } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { EPISODES } from "../episodes/stored.ts";
import type { Tally } from "./totals.ts";
import { groupBy, holdoutOf, readTallies, totalsBy, totalsOf } from "./totals.ts";

export async function statsOf(engine: Engine, known?: Tally[]): Promise<Stats> {
  const [tallies, counts, pending, setAside] = await Promise.all([
    known ?? readTallies(engine),
    engine.counts(),
    engine.documents.count(EPISODES, ["pending"]),
    engine.documents.count(EPISODES, ["set-aside"]),
  ]);
  const totals = totalsOf(tallies);
  return {
    scope: engine.scope,
    episodes: { learned: totals.runs, pending, setAside },
    ...counts,
    totals,
    byType: totalsBy(tallies, "type"),
    byChannel: totalsBy(tallies, "channel"),
    holdout: holdoutOf(tallies),
  };
}

export async function dashboardOf(engine: Engine, days: number): Promise<Omit<Dashboard, "jobs">> {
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
  return { stats: await statsOf(engine, tallies), series };
}
