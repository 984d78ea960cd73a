import { memoryStore } from "@evolver/memory";
import { describe, expect, test } from "vitest";
import { failed, staleLock, start, times, worked } from "../learning/runs.ts";
import { DAY, NOW } from "./history.ts";

const alwaysDisk = (score) => ({ classify: async () => [{ type: "disk", score, reasons: [] }] });
const classifier = alwaysDisk(1);
const runsOf = (command, successes, failures = 0, more = {}) => [
  ...times(successes, () => worked("disk trouble", [command], more)),
  ...times(failures, () => failed("disk trouble", [command], more)),
];
const actionsIn = ({ options }) => options.map(({ action }) => action);
/** What recall suggests for a task that no lesson fits. */
const suggested = async (evolver) =>
  /Across \w+ tasks, `(.+)`/.exec((await evolver.recall({ query: "zebra" })).context)?.[1];

describe("a period", () => {
  test("has a full week behind its first average", async () => {
    const evolver = start({ now: () => NOW });
    const run = (ago) => (ago % 7 === 1 ? failed : worked)("ping", [], { startedAt: NOW - ago * DAY });
    await evolver.learn(times(40, run));
    const [{ points }] = (await evolver.dashboard()).trends;
    expect(points.map(({ successRate }) => successRate)).toEqual(times(30, () => 6 / 7));
  });

  test("is of calendar days, and may have had no run", async () => {
    const evolver = start({ now: () => NOW });
    await evolver.learn(worked("ping", [], { startedAt: NOW - 7 * DAY }));
    expect(await evolver.dashboard({ days: 7 })).toMatchObject({
      period: { from: "2028-02-23", to: "2028-02-29", totals: { runs: 0, successRate: null } },
      series: [],
      trends: [],
    });
    expect((await evolver.dashboard({ days: 1e12 })).period).toMatchObject({ from: "1970-01-01", totals: { runs: 1 } });
  });

  test.each([{ days: 0 }, { days: 1.5 }, { days: "week" }, { window: 91 }, { groupBy: "host" }])(
    "cannot be %j",
    async (query) => {
      await expect(start().dashboard(query)).rejects.toThrow(Object.keys(query)[0]);
    },
  );
});

describe("the holdout", () => {
  test("that is on has too few runs before the first", async () => {
    expect((await start({ holdout: 0.3 }).stats()).holdout).toMatchObject({ shown: { runs: 0 }, difference: null });
    expect((await start().stats()).holdout).toBeUndefined();
  });

  // Newcombe's example of 56/70 against 48/80, whose interval is 0.0524 to 0.3339.
  test("gives the textbook's interval", async () => {
    const evolver = start();
    await evolver.learn(runsOf("sync", 56, 14, { arm: "shown" }), runsOf("sync", 48, 32, { arm: "withheld" }));
    const { value, low, high } = (await evolver.stats()).holdout.difference;
    expect([value, low, high].map((share) => share.toFixed(4))).toEqual(["0.2000", "0.0524", "0.3339"]);
  });
});

test("a reflection that a person asks for is the job's last run, and the next is due a day later", async () => {
  let now = NOW;
  const evolver = start({ now: () => now });
  await evolver.reflect();
  const [lastRunAt, dueAt] = [NOW, NOW + DAY].map((at) => new Date(at).toISOString());
  expect((await evolver.dashboard()).jobs).toContainEqual({ name: "reflection", lastRunAt, dueAt });
  expect(await evolver.runJobs()).not.toContain("reflection");
  now += DAY;
  expect(await evolver.runJobs()).toContain("reflection");
});

describe("the EvoMap", () => {
  test.each([
    [15, 5],
    [6, 4],
    [2, 0],
  ])("ranks %i successes and %i failures above one success, and that above failures", async (successes, failures) => {
    const evolver = start({ classifier });
    const once = ["sync", "fstrim /", "logrotate -f /etc/lr", "yum clean all", "gzip /a", "truncate -s 0 /b"];
    await evolver.learn(
      once.flatMap((command) => runsOf(command, 1)),
      runsOf("mv /a /b", 0, 9),
      runsOf("cp /a /b", 0, 1),
      runsOf("apt-get clean", successes, failures),
    );
    const actions = actionsIn(await evolver.evomap.decision("disk"));
    expect([actions.length, actions[0], ...actions.slice(-2)]).toEqual([9, "apt-get clean", "cp", "mv"]);
  });

  test("stars no deletion and no look, and puts what it stars first", async () => {
    const evolver = start({ classifier });
    await evolver.learn(runsOf("rm /var/cache/a", 30), runsOf("ps aux", 20));
    expect((await evolver.evomap.decision("disk")).recommendation).toBeUndefined();
    await evolver.learn(runsOf("apt-get clean", 5));
    const decision = await evolver.evomap.decision("disk");
    expect(actionsIn(decision)).toEqual(["apt-get clean", "rm", "ps"]);
    expect([decision.recommendation.action, await suggested(evolver)]).toEqual(["apt-get clean", "apt-get clean"]);
  });

  test("stars nothing for an error, or for a task whose type is a guess", async () => {
    const store = memoryStore();
    const evolver = start({ store, classifier });
    const error = { input: "ls /srv", output: "ls: cannot open directory '/srv': Stale file handle", exitCode: 2 };
    await evolver.learn(times(6, () => worked("disk trouble", [error, "mount -o remount /srv", "ls /srv"])));
    const starred = (await evolver.evomap.all()).map((each) => [each.situation.slice(0, 5), !!each.recommendation]);
    expect(Object.fromEntries(starred)).toEqual({ disk: true, error: false });

    const unsure = start({ store, classifier: alwaysDisk(0.3) });
    expect(await unsure.evomap.recommend("zebra")).toMatchObject({ situation: "disk", recommendation: undefined });
    expect(await suggested(unsure)).toBeUndefined();
  });

  test("and recall agree among many strong actions", async () => {
    const evolver = start({ classifier });
    for (const name of "abcdefghijklmnop") await evolver.learn(runsOf(`${name}ctl restart`, 5));
    for (const [n, name] of [..."abcdef"].entries()) {
      await evolver.learn(runsOf(`${name}ctl restart`, n + 1));
      const { recommendation } = await evolver.evomap.decision("disk");
      expect([recommendation.action, await suggested(evolver)]).toEqual(times(2, () => `${name}ctl`));
    }
  });

  test("has a confidence that follows the latest 12 outcomes, whatever unknown runs came since", async () => {
    const evolver = start({ classifier });
    const unknown = { outcome: { status: "unknown", source: "user" } };
    await evolver.learn(runsOf("sync", 0, 9), runsOf("sync", 11, 1), runsOf("sync", 20, 0, unknown));
    // Each outcome weighs 0.8 of the next, and the prior is half a success in one run.
    const weights = (1 - 0.8 ** 12) / 0.2;
    const [{ confidence }] = (await evolver.evomap.decision("disk")).options;
    expect(confidence).toBeCloseTo((0.5 + weights - 1) / (1 + weights), 10);
  });

  test("leads from a dead end and from a program to the lesson of their run, until it is forgotten", async () => {
    const evolver = start();
    const run = staleLock();
    await evolver.learn(run, worked("the disk is full", ["apt-get clean"]));
    const lesson = (await evolver.all("lesson")).find(({ type }) => type === "service");
    const queries = [
      { situation: "service", action: "chmod" },
      { kind: "program", name: "journalctl" },
    ];
    const sources = () => Promise.all(queries.map((query) => evolver.evomap.sources(query)));
    expect(await sources()).toMatchObject(times(2, () => ({ runs: 1, lessons: [lesson], episodes: [{ id: run.id }] })));
    await evolver.memory.forget(lesson.id);
    expect(await sources()).toEqual(times(2, () => ({ runs: 0, lessons: [], episodes: [] })));
  });
});

describe("the Soul's history", () => {
  test("lists every version, and a rollback makes a new one", async () => {
    const { soul } = start();
    await soul.edit({ identity: "One." });
    await soul.edit({ identity: "Two.", principles: [{ text: "Look first.", taskType: "disk" }] });
    expect(await soul.rollback()).toMatchObject({ version: 3, identity: "One.", principles: [] });
    expect(await soul.rollback(2, { from: 3 })).toMatchObject({ version: 4, principles: [{ taskType: "disk" }] });
    expect((await soul.rollback(4)).version).toBe(4);
    await soul.rollback(0);
    const history = await soul.history();
    expect(history.map(({ version, identity }) => `${version} ${identity}`.trim())).toEqual([
      "5",
      "4 Two.",
      "3 One.",
      "2 Two.",
      "1 One.",
      "0",
    ]);
  });

  test("refuses a version that it lacks, and a rollback that has not seen the latest", async () => {
    const { soul } = start();
    await expect(soul.rollback()).rejects.toMatchObject({ code: "not_found" });
    await soul.edit({ identity: "Mine." });
    await soul.edit({ identity: "Theirs." });
    for (const version of [3, -1, 1.5])
      await expect(soul.rollback(version)).rejects.toMatchObject({ code: "not_found" });
    await expect(soul.rollback(0, { from: 1 })).rejects.toMatchObject({ code: "conflict" });
    expect(await soul.get()).toMatchObject({ version: 2, identity: "Theirs." });
  });
});
