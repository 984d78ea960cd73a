import type { Stats } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { EPISODES } from "../episodes/stored.ts";
import type { Tally } from "./totals.ts";
import { holdoutOf, readTallies, totalsBy, totalsOf } from "./totals.ts";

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
    holdout: holdoutOf(tallies, engine.holdout > 0),
  };
}
