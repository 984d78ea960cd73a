import { memoryStore } from "@evolver/memory";
import { describe, expect, test } from "vitest";
import { bad, failed, staleLock, start, times, worked } from "./runs.ts";

const HOUR = 3_600_000;
const full = (i, more = {}) => worked(`disk ${i} is full`, [`truncate -s 0 /var/log/${i}.log`], more);
const futile = (i) => failed(`disk ${i} is full`, ["apt-get clean"]);

describe("skills", () => {
  test("a procedure becomes one when a third episode confirms it, with triggers, checks and pitfalls", async () => {
    const evolver = start();
    await evolver.learn(staleLock(), staleLock());
    expect(await evolver.all("skill")).toEqual([]);
    await evolver.learn(staleLock());
    const [skill] = await evolver.all("skill");
    expect(skill.name).toMatch(/^billing-service-will-not-start-[0-9a-f]{6}$/);
    expect([skill.commands.length, skill.checks.length, skill.avoid.length, skill.errors.length > 0]).toEqual([
      2,
      1,
      2,
      true,
    ]);
    const { items, context } = await evolver.recall({ query: "billing does not come up" });
    expect(items.map(({ kind }) => kind).sort()).toEqual(["lesson"]);
    expect(context.match(/Fix: rm /g)).toHaveLength(1);
  });

  test("one command becomes one when it has served with different values, unless it is meant for one place", async () => {
    const run = (name) =>
      worked(`Every request to ${name} is slow`, [`appctl reindex ${name}`, `appctl status ${name}`], {
        labels: { role: "db" },
      });
    const [open, scoped] = [start(), start()];
    await scoped.memory.add({
      kind: "lesson",
      tasks: ["requests are slow"],
      commands: ["appctl reindex {{name}}"],
      checks: ["uptime"],
      labels: { role: "db" },
    });
    for (const evolver of [open, scoped]) await evolver.learn(["cart", "mail", "cart"].map(run));
    expect(await open.all("skill")).toMatchObject([
      {
        name: expect.stringMatching(/^every-request-slow-/),
        commands: ["appctl reindex {{service}}"],
        checks: ["appctl status {{service}}"],
      },
    ]);
    expect([await scoped.all("skill"), await scoped.all("lesson")]).toMatchObject([
      [],
      [{ evidence: { successes: 3 } }],
    ]);
  });

  test("it gets a version when its lesson grows, and leaves recall when it stops working", async () => {
    const evolver = start();
    await evolver.learn(
      times(3, () => staleLock()),
      staleLock({ query: "账单服务起不来" }),
    );
    expect(await evolver.all("skill")).toMatchObject([{ version: 2, evidence: { successes: 4 } }]);
    await evolver.learn(times(5, () => staleLock({ outcome: { status: "failure", source: "user" } })));
    expect((await evolver.advice("billing will not start")).run).toEqual([]);
  });

  test("neither one command nor an agent's own claims make a skill", async () => {
    const evolver = start();
    const claimed = { outcome: { status: "success", source: "model" } };
    await evolver.learn(
      times(9, () => full(1)),
      times(9, () => worked("ship it", ["git pull", "make", "make install"], claimed)),
    );
    expect(await evolver.all("skill")).toEqual([]);
  });
});

describe("the EvoMap", () => {
  test("ranks options with their counts, and recommends only on strong evidence", async () => {
    const evolver = start();
    const query = "no space left on the backup volume";
    await evolver.learn(times(4, full), times(3, futile));
    expect((await evolver.evomap.recommend(query)).recommendation).toBeUndefined();
    expect((await evolver.recall({ query })).context).not.toContain("Across");
    await evolver.learn(full(5));
    expect(await evolver.evomap.recommend(query)).toMatchObject({
      options: [
        { action: "truncate", successes: 5 },
        { action: "apt-get clean", failures: 3 },
      ],
      recommendation: { action: "truncate" },
    });
    // The line is for a task that no lesson fits.
    expect((await evolver.recall({ query })).context).not.toContain("Across");
    expect((await evolver.recall({ query: "df says that the inodes of /backup are all taken" })).context).toContain(
      "Across disk tasks, `truncate` has worked in 5 of 5 runs",
    );
  });

  test("gives success rates per tool and program", async () => {
    const evolver = start();
    await evolver.learn(worked("copy it", [bad("rsync a b"), bad("rsync -r a b"), "rsync -a a b", "ls b"]));
    expect(await evolver.evomap.tools()).toMatchObject([
      { name: "ssh_execute", kind: "tool", successRate: 0.5 },
      { name: "rsync", kind: "program", successes: 1, failures: 2 },
      { name: "ls", successRate: 1 },
    ]);
  });

  test.each([
    [2, 0, 0],
    [3, 0, 1],
    [4, 1, 0],
    [5, 1, 1],
  ])("holding on %i channels and failing on %i gives %i patterns", async (good, poor, patterns) => {
    const evolver = start();
    const outcome = (i) => ({ status: i < good ? "success" : "failure", source: "user" });
    await evolver.learn(
      times(good + poor, (i) => times(3, () => full(1, { channel: `c${i}`, outcome: outcome(i) }))).flat(),
    );
    expect(await evolver.evomap.patterns()).toHaveLength(patterns);
  });
});

describe("the Soul", () => {
  test("the prompt gets the cut for the task's type and channel", async () => {
    const evolver = start();
    await evolver.soul.edit({
      principles: [
        { text: "Back up first." },
        { text: "Keep a week of logs.", taskType: "disk" },
        { text: "Be brief.", channel: "chat" },
      ],
    });
    const cut = async (query, channel) => (await evolver.recall({ query, channel })).context.match(/principle: .*/g);
    expect(await cut("the disk is full", "cli")).toEqual([
      "principle: Keep a week of logs.",
      "principle: Back up first.",
    ]);
    expect(await cut("dns does not resolve", "chat")).toEqual(["principle: Be brief.", "principle: Back up first."]);
  });

  test("reflection proposes, and only a person's approval changes it", async () => {
    const evolver = start();
    await evolver.learn(times(6, full), times(4, futile));
    const { proposals } = await evolver.reflect();
    expect(proposals.map(({ kind }) => kind)).toEqual(["principle", "anti-pattern"]);
    expect((await evolver.reflect()).proposals).toEqual([]);
    expect(await evolver.soul.get()).toMatchObject({ principles: [], version: 0, totals: { runs: 10 } });
    await evolver.memory.review(proposals[0].id, "reject");
    await evolver.memory.review(proposals[1].id, "approve");
    expect(await evolver.soul.get()).toMatchObject({
      principles: [],
      antiPatterns: [{ taskType: "disk" }],
      version: 1,
    });
    expect((await evolver.reflect()).proposals).toEqual([]);
  });
});

describe("jobs", () => {
  test("run once when due, across restarts and among many processes", async () => {
    const store = memoryStore();
    let now = Date.parse("2026-03-01");
    const everyone = async () =>
      (await Promise.all(times(4, () => start({ store, now: () => now }).runJobs()))).flat().sort();
    expect(await everyone()).toEqual([]);
    now += 2 * HOUR;
    expect(await everyone()).toEqual(["clean-up"]);
    now += 23 * HOUR;
    expect(await everyone()).toEqual(["clean-up", "reflection"]);
    await start({ store }).learn(times(50, full));
    expect(await everyone()).toEqual(["skill-review"]);
    expect(await everyone()).toEqual([]);
  });

  test("pruning removes old episodes, and a replay still does not count", async () => {
    let now = Date.parse("2026-03-01");
    const evolver = start({ now: () => now });
    const old = full(1);
    await evolver.learn(old);
    await evolver.runJobs();
    now += 91 * 24 * HOUR;
    await evolver.learn(full(1));
    await evolver.runJobs();
    expect((await evolver.episodes.list()).items).toHaveLength(1);
    expect((await evolver.record(old)).duplicate).toBe(true);
    expect((await evolver.all("lesson"))[0].evidence.successes).toBe(2);
  });

  test("clean-up merges an edited lesson with its twin, and feedback follows the merge", async () => {
    let now = Date.parse("2026-03-01");
    const evolver = start({ now: () => now });
    await evolver.learn(full(1));
    const [{ id }] = await evolver.all("lesson");
    const twin = worked("disk 1 is full", ["logrotate -f /etc/logrotate.conf"]);
    await evolver.learn(twin);
    await evolver.memory.edit(id, { commands: ["logrotate -f /etc/logrotate.conf"] });
    await evolver.runJobs();
    now += 2 * HOUR;
    await evolver.runJobs();
    expect(await evolver.all("lesson")).toMatchObject([{ id, evidence: { successes: 1 } }]);
    await evolver.feedback(twin.id, { status: "failure" });
    expect(await evolver.all("lesson")).toMatchObject([{ id, evidence: { successes: 0, failures: 1 } }]);
  });
});

test("the totals say how many runs reported tokens, also after a correction", async () => {
  const evolver = start();
  const usage = { inputTokens: 900, outputTokens: 100 };
  await evolver.learn(full(1, { id: "metered", usage }), full(2, { usage }), full(3, { id: "silent" }));
  for (const id of ["metered", "silent"]) await evolver.feedback(id, { status: "failure" });
  await evolver.drain();
  expect((await evolver.stats()).totals).toMatchObject({ runs: 3, failures: 2, tokens: 2000, runsWithTokens: 2 });
});

describe("the holdout", () => {
  const arm = (name, successes, failures) => [
    ...times(successes, () => worked("a task", [], { arm: name })),
    ...times(failures, () => failed("a task", [], { arm: name })),
  ];

  test("withholds its share of the recalls that had something to show", async () => {
    const draws = [0.1, 0.9];
    const evolver = start({ holdout: 0.2, random: () => draws.shift() });
    await evolver.learn(full(1));
    expect((await evolver.recall({ query: "plum jam" })).arm).toBeUndefined();
    expect(await evolver.recall({ query: "disk is full" })).toEqual({ items: [], context: "", arm: "withheld" });
    expect(await evolver.recall({ query: "disk is full" })).toMatchObject({
      items: [{ kind: "lesson" }],
      arm: "shown",
    });
  });

  test("gives the difference with its interval, once there are enough runs", async () => {
    const evolver = start();
    await evolver.learn(arm("shown", 56, 14), arm("withheld", 5, 5));
    expect((await evolver.stats()).holdout.difference).toBeNull();
    await evolver.learn(arm("withheld", 43, 27));
    const { value, low, high } = (await evolver.stats()).holdout.difference;
    expect([value, low, high].map((each) => each.toFixed(3))).toEqual(["0.200", "0.052", "0.334"]);
  });
});
