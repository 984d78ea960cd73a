import { groupBy, parseInput } from "@evolver/core";
import * as z from "zod";
import type { Dashboard, DashboardQuery, Period, Trend } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { jobStates } from "../jobs/schedule.ts";
import { statsOf } from "./stats.ts";
import { readTallies, type Tally, totalsBy, totalsOf } from "./totals.ts";

const DAY_MS = 86_400_000;

const querySchema = z.object({
  days: z.union([z.int().min(1), z.literal("all")], 'must be a whole number from 1, or "all"').default(30),
  type: z.string().optional(),
  channel: z.string().optional(),
  groupBy: z.enum(["type", "channel"]).optional(),
  window: z.int().min(1).max(90).default(7),
});

/** No run is older than 1970. */
const dayAt = (millis: number): string => new Date(Math.max(0, millis)).toISOString().slice(0, 10);
const addDays = (day: string, days: number): string => dayAt(Date.parse(day) + days * DAY_MS);

export async function dashboardOf(engine: Engine, query: DashboardQuery): Promise<Dashboard> {
  const { days, type, channel, groupBy: field, window } = parseInput(querySchema, query, "dashboard query");
  const all = await readTallies(engine);
  const to = dayAt(engine.now());
  const from = days === "all" ? (all[0]?.day ?? to) : addDays(to, 1 - days);
  const chosen = all.filter(
    (tally) => tally.day <= to && (!type || tally.type === type) && (!channel || tally.channel === channel),
  );
  const within = chosen.filter(({ day }) => day >= from);
  const period: Period = {
    from,
    to,
    totals: totalsOf(within),
    byType: totalsBy(within, "type"),
    byChannel: totalsBy(within, "channel"),
  };
  const trends = [...groupBy(chosen, (tally) => (field ? tally[field] : ""))]
    .map(([name, tallies]) => ({ name, tallies, runs: totalsOf(tallies.filter(({ day }) => day >= from)).runs }))
    .filter(({ runs }) => runs > 0)
    .sort((a, b) => b.runs - a.runs)
    .map(({ name, tallies }) => ({ ...(field && { name }), points: pointsOf(tallies, period, window) }));
  return { stats: await statsOf(engine, all), period, series: seriesOf(within), trends, jobs: await jobStates(engine) };
}

function seriesOf(tallies: Tally[]): Dashboard["series"] {
  const rows = groupBy(tallies, ({ day, type, channel }) => JSON.stringify([day, type, channel]));
  return [...rows.values()].map((group) => {
    const [{ day, type, channel }] = group as [Tally];
    return { day, type, channel, ...totalsOf(group) };
  });
}

/** A day's runs count on that day, and on the rest of the `window` days that begin with it. */
function pointsOf(tallies: Tally[], { from, to }: Period, window: number): Trend["points"] {
  const earliest = addDays(from, 1 - window);
  const byDay = groupBy(
    tallies.filter(({ day }) => day >= earliest),
    ({ day }) => day,
  );
  const counted = [...byDay].flatMap(([ranOn, own]) =>
    Array.from({ length: window }, (_, later) => ({ day: addDays(ranOn, later), own })),
  );
  return [...groupBy(counted, ({ day }) => day)]
    .filter(([day]) => day >= from && day <= to)
    .map(([day, group]) => ({ day, ...totalsOf(group.flatMap(({ own }) => own)) }));
}
