import { describe, expect, test } from "vitest";
import { staleLock, start, times, worked } from "./runs.ts";

const TASK = "the replica is stale";
const [OLD, NEW] = ["replicactl resync frankfurt", "replicactl resync amsterdam"];
const run = (command, more) => worked(TASK, [command], { host: "db-1", ...more });
const NO_RUNS = { successes: 0, failures: 0, unknown: 0 };

async function corrected(options) {
  const evolver = start(options);
  const runs = times(40, () => run(OLD));
  await evolver.learn(runs);
  const [{ id }] = await evolver.all("lesson");
  const context = async () => (await evolver.recall({ query: TASK, host: "db-1" })).context;
  expect(await context()).toMatch(/db-1: .*frankfurt/);
  await evolver.memory.edit(id, { commands: [NEW] });
  return { evolver, id, runs, context, evidence: async (of = evolver) => (await of.memory.get(id)).evidence };
}

describe("a corrected command", () => {
  test("is the only one that is shown, and has no runs to its name", async () => {
    const { context, evidence } = await corrected();
    expect(await evidence()).toMatchObject(NO_RUNS);
    expect(await context()).toContain(NEW);
    expect(await context()).not.toMatch(/frankfurt|worked \d/);
  });

  test("gains nothing from later runs of the old one, or from feedback on earlier ones", async () => {
    const { evolver, id, runs, context, evidence } = await corrected();
    await evolver.learn(run(NEW, { shown: [id] }), run(OLD, { shown: [id] }));
    await evolver.feedback(runs[0].id, { status: "failure" });
    await evolver.feedback(runs[39].id, { status: "success" });
    expect(await evidence()).toMatchObject({ ...NO_RUNS, successes: 1 });
    expect(await context()).not.toContain("frankfurt");
  });

  test("takes its own runs and additions, also when it was not shown", async () => {
    const { evolver, id } = await corrected();
    await evolver.memory.edit(id, { note: "Drain first." });
    await evolver.learn(run(NEW));
    const adding = evolver.memory.add({ kind: "lesson", tasks: [TASK], commands: [NEW], note: "Hurry." });
    await expect(adding).rejects.toMatchObject({ code: "conflict" });
    expect(await evolver.all("lesson")).toMatchObject([{ id, note: "Drain first.", evidence: { successes: 1 } }]);
  });

  test("is not blamed by feedback on a run whose text was pruned", async () => {
    let now = Date.parse("2026-01-01");
    const { evolver, runs, evidence } = await corrected({ now: () => now });
    await evolver.runJobs();
    now = Date.parse("2027-01-01");
    await evolver.runJobs();
    expect((await evolver.feedback(runs[0].id, { status: "failure" })).episode.episode).toBeUndefined();
    expect(await evidence()).toMatchObject(NO_RUNS);
  });

  test("keeps its own count through imports in either direction", async () => {
    const { evolver, id, evidence, context } = await corrected();
    await evolver.learn(run(NEW, { shown: [id] }));
    const [teammate, empty] = [start(), start()];
    await teammate.learn(times(2, () => run(OLD)));
    await evolver.import(await teammate.lines());
    for (const other of [teammate, empty]) await other.import(await evolver.lines());
    for (const each of [evolver, teammate, empty]) expect(await evidence(each)).toMatchObject({ successes: 1 });
    expect(await context()).toContain(NEW);
  });

  test("and the old one each get their own runs back on a rollback", async () => {
    const { evolver, id } = await corrected();
    await evolver.learn(run(NEW, { shown: [id] }));
    expect(await evolver.memory.rollback(id)).toMatchObject({ commands: [OLD], evidence: { successes: 40 } });
    expect(await evolver.memory.rollback(id)).toMatchObject({ commands: [NEW], evidence: { successes: 1 } });
  });
});

test("a note, or another spelling of the same command, keeps the runs", async () => {
  const evolver = start();
  await evolver.learn(run(OLD));
  const [{ id }] = await evolver.all("lesson");
  const edited = await evolver.memory.edit(id, { note: "Slow.", commands: ["replicactl  resync 'frankfurt'"] });
  expect(edited.evidence.successes).toBe(1);
});

describe("a distilled skill", () => {
  async function distilled() {
    const evolver = start();
    await evolver.learn(times(3, () => staleLock()));
    const [[lesson], [skill]] = [await evolver.all("lesson"), await evolver.all("skill")];
    return { evolver, memory: evolver.memory, lesson, skill };
  }

  test("follows its lesson's correction, although a person has reworded it", async () => {
    const { memory, lesson, skill } = await distilled();
    await memory.edit(skill.id, { description: "Ours." });
    await memory.edit(lesson.id, { commands: ["billingctl repair"], lookups: [] });
    const followed = { description: "Ours.", commands: ["billingctl repair"], evidence: NO_RUNS };
    expect(await memory.get(skill.id)).toMatchObject(followed);
  });

  test("shares its lesson's runs only while it has its lesson's steps", async () => {
    const { evolver, memory, skill } = await distilled();
    await memory.edit(skill.id, { commands: ["billingctl repair"] });
    await evolver.learn(staleLock());
    expect(await evolver.all("skill")).toMatchObject([{ commands: ["billingctl repair"], evidence: NO_RUNS }]);
    await memory.rollback(skill.id);
    await evolver.learn(staleLock());
    expect((await memory.get(skill.id)).evidence.successes).toBe(5);
  });
});
