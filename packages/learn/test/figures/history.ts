import fc from "fast-check";
import { start } from "../learning/runs.ts";

export const DAY = 86_400_000;
/** The last millisecond of a leap day. */
export const NOW = Date.parse("2028-02-29T23:59:59.999Z");
export const MIDNIGHT = NOW + 1 - DAY;

/** `advice` is whether recall may suggest it: a deletion names no target, and a look fixes nothing. */
export const FIXES = [
  { type: "disk", command: "apt-get clean", action: "apt-get clean", advice: true },
  { type: "disk", command: "truncate -s 0 /var/log/app.log", action: "truncate", advice: true },
  { type: "disk", command: "rm /var/cache/app.bin", action: "rm" },
  { type: "service", command: "systemctl restart api", action: "systemctl restart", advice: true },
  { type: "process", command: "ps aux", action: "ps" },
  { type: "general", command: "chmod 600 /etc/app.key", action: "chmod" },
];

/** Takes a task's first word for its type. */
const classifier = { classify: async ({ query }) => [{ type: query.split(" ")[0], score: 1, reasons: [] }] };

const status = fc.constantFrom("success", "success", "success", "success", "failure", "unknown");
const run = fc
  .record({
    // Days on both sides of each period's start, with gaps between.
    daysAgo: fc.oneof(fc.constantFrom(0, 1, 6, 7, 12, 13, 29, 30, 35, 36), fc.nat(400)),
    clock: fc.constantFrom(0, 1, DAY / 2, DAY - 1),
    zone: fc.constantFrom(0, 8, -7),
    fix: fc.oneof(fc.constant(FIXES[0]), fc.constantFrom(...FIXES)),
    channel: fc.constantFrom("cli", "chat", "web", undefined),
    arm: fc.constantFrom("shown", "withheld", undefined),
    tokens: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 90_000 })),
    /** Looks before the fix, each of which worked or errored. */
    looks: fc.array(fc.boolean(), { maxLength: 2 }),
    status,
    feedback: fc.option(status, { freq: 2, nil: undefined }),
  })
  // A look counts as a run's action only if it was the whole run, and the outcome is known.
  .filter(
    ({ fix, looks, status, feedback }) =>
      fix.action !== "ps" || (looks.length === 0 && ![status, feedback].includes("unknown")),
  );

export const histories = fc.record({
  runs: fc.oneof(fc.array(run, { maxLength: 4 }), fc.array(run, { minLength: 30, maxLength: 70 })),
  forgotten: fc.option(fc.constantFrom(...FIXES), { freq: 2, nil: undefined }),
  pruned: fc.boolean(),
  pending: fc.nat(2),
});

function episodeOf({ id, at, zone, fix, channel, arm, tokens, looks, status }) {
  const offset = `${zone < 0 ? "-" : "+"}0${Math.abs(zone)}:00`;
  return {
    id,
    query: `${fix.type} trouble`,
    startedAt: new Date(at + zone * 3_600_000).toISOString().replace("Z", offset),
    steps: [
      ...looks.map((ok) => ({ tool: "read_file", input: { path: "/etc/motd" }, effect: "read", ok })),
      { tool: "ssh_execute", input: fix.command, output: "done", exitCode: 0 },
    ],
    outcome: { status, source: status === "unknown" ? "user" : "verifier" },
    usage: tokens > 0 ? { inputTokens: tokens - 1, outputTokens: 1 } : undefined,
    channel,
    arm,
  };
}

/** Plays a history to an evolver. `runs` are how each ended in the end, and `mapped` those that were not forgotten. */
export async function played({ runs: drawn, forgotten, pruned, pending }) {
  let now = NOW - 2 * 3_600_000;
  const evolver = start({ classifier, now: () => now, keepEpisodesDays: 0 });
  await evolver.runJobs();
  now = NOW;
  const given = drawn.map((each, n) => ({ ...each, id: `run-${n}`, at: MIDNIGHT - each.daysAgo * DAY + each.clock }));
  await evolver.learn(given.map(episodeOf));
  await evolver.learn(given.slice(0, 3).map(episodeOf));
  if (pruned) {
    now = NOW + 1;
    await evolver.runJobs();
    now = NOW;
  }
  for (const { id, feedback } of given) if (feedback) await evolver.feedback(id, { status: feedback });
  const lesson = (await evolver.all("lesson")).find(({ commands }) => commands[0] === forgotten?.command);
  if (forgotten && lesson) await evolver.memory.forget(lesson.id);
  await evolver.recordAll(Array.from({ length: pending }, (_, n) => ({ id: `waits-${n}`, query: "disk trouble" })));

  const runs = given.map((each) => ({
    ...each,
    type: each.fix.type,
    channel: each.channel ?? "default",
    status: each.feedback ?? each.status,
  }));
  return { evolver, runs, mapped: runs.filter(({ fix }) => !lesson || fix !== forgotten) };
}

export function countsOf(runs) {
  const ended = (status) => runs.filter((run) => run.status === status).length;
  return { successes: ended("success"), failures: ended("failure"), unknown: ended("unknown") };
}

export function totalsOf(runs) {
  const counts = countsOf(runs);
  return {
    ...counts,
    runs: runs.length,
    successRate: runs.length > counts.unknown ? counts.successes / (runs.length - counts.unknown) : null,
    steps: runs.reduce((sum, { looks }) => sum + looks.length + 1, 0),
    tokens: runs.reduce((sum, { tokens }) => sum + tokens, 0),
    runsWithTokens: runs.filter(({ tokens }) => tokens > 0).length,
    learningTokens: 0,
  };
}

export function by(field, runs, count = totalsOf) {
  return Object.fromEntries(runs.map((run) => [run[field], count(runs.filter((each) => each[field] === run[field]))]));
}
