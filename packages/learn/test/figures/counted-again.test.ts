import fc from "fast-check";
import { expect, test } from "vitest";
import { by, countsOf, DAY, FIXES, histories, MIDNIGHT, played, totalsOf } from "./history.ts";

// Each figure is compared with a count made straight from the runs that the test drew.
const SETTINGS = { seed: 17, numRuns: 20 };
const dayOf = (daysAgo) => new Date(MIDNIGHT - daysAgo * DAY).toISOString().slice(0, 10);

const queries = fc.record(
  {
    days: fc.constantFrom(1, 7, 30, 365, "all"),
    type: fc.constantFrom("disk", "service", "unheard-of"),
    channel: fc.constantFrom("cli", "default"),
    groupBy: fc.constantFrom("type", "channel"),
    window: fc.constantFrom(1, 7, 30),
  },
  { requiredKeys: [] },
);

function expectDashboard({ period, series, trends }, runs, { days = 30, type, channel, groupBy, window = 7 }) {
  const length = days === "all" ? 1 + Math.max(0, ...runs.map(({ daysAgo }) => daysAgo)) : days;
  const chosen = runs.filter((run) => (type ?? run.type) === run.type && (channel ?? run.channel) === run.channel);
  const within = chosen.filter(({ daysAgo }) => daysAgo < length);
  const groups = { byType: by("type", within), byChannel: by("channel", within) };
  expect(period).toEqual({ from: dayOf(length - 1), to: "2028-02-29", totals: totalsOf(within), ...groups });

  const keyed = within.map((run) => ({ ...run, key: [dayOf(run.daysAgo), run.type, run.channel].join() }));
  const rows = series.map(({ day, type, channel, ...totals }) => [[day, type, channel].join(), totals]);
  expect(rows.toSorted()).toEqual(Object.entries(by("key", keyed)).sort());

  const names = [...new Set(within.map((run) => run[groupBy]))];
  expect(trends.map(({ name }) => name).sort()).toEqual(names.sort());
  const sizes = trends.map(({ name }) => within.filter((run) => run[groupBy] === name).length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  for (const { name, points } of trends) {
    const expected = Array.from({ length }, (_, n) => length - 1 - n).map((ago) => {
      const covered = chosen.filter((run) => run[groupBy] === name && run.daysAgo >= ago && run.daysAgo < ago + window);
      return { day: dayOf(ago), ...totalsOf(covered) };
    });
    expect(points).toEqual(expected.filter(({ runs }) => runs > 0));
  }
}

test("the dashboard, the holdout, the backlog and the Soul count the runs that there were", async () => {
  const property = fc.asyncProperty(histories, fc.array(queries, { minLength: 4 }), async (history, asked) => {
    const { evolver, runs } = await played(history);
    for (const query of [{}, ...asked]) expectDashboard(await evolver.dashboard(query), runs, query);

    const { stats } = await evolver.dashboard({ days: 1, type: "disk" });
    expect(stats).toEqual(await evolver.stats());
    expect([stats.totals, stats.byType, stats.byChannel]).toEqual([
      totalsOf(runs),
      by("type", runs),
      by("channel", runs),
    ]);
    expect(stats.episodes).toEqual({ learned: runs.length, pending: history.pending, setAside: 0 });
    expect(stats.proposals).toBe((await evolver.memory.proposals()).length);
    for (const [kind, count] of Object.entries(stats.records)) expect(await evolver.all(kind)).toHaveLength(count);

    const [shown, withheld] = ["shown", "withheld"].map((arm) => totalsOf(runs.filter((run) => run.arm === arm)));
    if (shown.runs + withheld.runs === 0) expect(stats.holdout).toBeUndefined();
    else expect(stats.holdout).toMatchObject({ shown, withheld });

    const soul = await evolver.soul.get();
    expect([soul.totals, soul.byChannel]).toEqual([totalsOf(runs), by("channel", runs)]);
  });
  await fc.assert(property, SETTINGS);
});

/** The calls of each tool and program, as `[successes, failures]`. */
function callsIn(runs) {
  const calls = {};
  for (const { looks, fix } of runs) {
    const own = ["tool ssh_execute", `program ${fix.command.split(" ")[0]}`].map((name) => [name, true]);
    for (const [name, ok] of [...looks.map((ok) => ["tool read_file", ok]), ...own]) {
      calls[name] ??= [0, 0];
      calls[name][ok ? 0 : 1]++;
    }
  }
  return calls;
}

test("the EvoMap counts the runs that were not forgotten, and stars what recall suggests", async () => {
  const seen = { stars: 0, patterns: 0, forgotten: 0 };
  const property = fc.asyncProperty(histories, async (history) => {
    const { evolver, runs, mapped } = await played(history);
    const { evomap } = evolver;
    const tried = FIXES.map((fix) => ({ ...fix, own: mapped.filter((run) => run.fix === fix) })).filter(
      ({ own }) => own.length > 0,
    );
    const decisions = await evomap.all();
    const options = decisions.flatMap(({ situation, options }) => options.map((each) => ({ situation, ...each })));
    expect(options.map(({ action }) => action).sort()).toEqual(tried.map(({ action }) => action).sort());

    const patterns = [];
    for (const { type: situation, action, command, own } of tried) {
      const option = options.find((each) => each.action === action);
      expect(option).toMatchObject({ situation, ...countsOf(own) });
      expect(option.channels).toEqual(by("channel", own, countsOf));
      expect(Date.parse(option.lastAt)).toBe(Math.max(...own.map(({ at }) => at)));

      const sources = await evomap.sources({ situation, action });
      const latest = own.toReversed().toSorted((a, b) => b.at - a.at);
      expect(sources.runs).toBe(own.length);
      expect(sources.episodes.map(({ id }) => id)).toEqual(latest.slice(0, 20).map(({ id }) => id));
      const lessons = (await evolver.all("lesson")).filter(({ commands }) => commands[0] === command);
      expect(sources.lessons).toEqual(expect.arrayContaining(lessons));
      expect(sources.lessons.filter(({ commands }) => commands.some((each) => each !== command))).toEqual([]);

      const rates = Object.values(by("channel", own)).filter(({ runs, unknown }) => runs - unknown >= 3);
      const holding = rates.filter(({ successRate }) => successRate >= 0.7);
      if (rates.length >= 3 && holding.length > 0.8 * rates.length) patterns.push(action);
    }
    expect((await evomap.patterns()).map(({ action }) => action).sort()).toEqual(patterns.sort());

    const tools = await evomap.tools();
    const calls = tools.map(({ kind, name, successes, failures }) => [`${kind} ${name}`, [successes, failures]]);
    expect(Object.fromEntries(calls)).toEqual(callsIn(mapped));
    for (const each of tools) expect(each.successRate).toBe(each.successes / (each.successes + each.failures));
    expect((await evolver.soul.get()).proficiency).toEqual(tools);

    for (const { situation, recommendation } of decisions) {
      const { context } = await evolver.recall({ query: `${situation} zebra quartz violin marmalade` });
      expect(/Across \w+ tasks, `(.+)`/.exec(context)?.[1]).toBe(recommendation?.action);
      if (recommendation) expect(FIXES.find(({ action }) => action === recommendation.action).advice).toBe(true);
      seen.stars += Number(recommendation !== undefined);
    }
    seen.patterns += patterns.length;
    seen.forgotten += runs.length - mapped.length;
  });
  await fc.assert(property, SETTINGS);
  expect(Object.values(seen)).not.toContain(0);
});
