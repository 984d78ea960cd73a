import { describe, expect, test } from "vitest";
import { failed, staleLock, start, times, unverified, worked } from "./runs.ts";

const task = "the api returns 502";
const fix = "systemctl restart api";

async function withLesson(options = {}) {
  const evolver = start(options);
  const episode = worked(task, [fix]);
  await evolver.learn(episode);
  const [{ id }] = await evolver.all("lesson");
  return { evolver, id, episode, lesson: () => evolver.memory.get(id) };
}

describe("people stay in charge", () => {
  test.each([
    ["pinned", (memory, id) => memory.pin(id)],
    ["edited", (memory, id) => memory.edit(id, { note: "Tell the team first." })],
  ])("the learner leaves a %s record as it is, and a proposal waits", async (_, guard) => {
    const { evolver, id, lesson } = await withLesson();
    const { version } = await guard(evolver.memory, id);
    await evolver.learn(worked("checkout hangs", [fix]));
    expect(await lesson()).toMatchObject({ tasks: [task], version, evidence: { successes: 2 } });
    const [proposal] = await evolver.memory.proposals();
    expect(proposal).toMatchObject({
      recordId: id,
      before: { tasks: [task] },
      patch: { tasks: [task, "checkout hangs"] },
    });
    await evolver.memory.review(proposal.id, "approve");
    expect((await lesson()).tasks).toHaveLength(2);
    expect(await evolver.memory.proposals()).toEqual([]);
  });

  test("a rejected proposal is not made again", async () => {
    const { evolver, id } = await withLesson();
    await evolver.memory.pin(id);
    await evolver.learn(worked("checkout hangs", [fix]));
    await evolver.memory.review((await evolver.memory.proposals())[0].id, "reject");
    await evolver.learn(worked("checkout hangs", [fix]));
    expect(await evolver.memory.proposals()).toEqual([]);
  });

  test("rollback restores the exact text, and keeps the evidence", async () => {
    const { evolver, id } = await withLesson();
    const note = "  先看日志 🙂\nthen restart ";
    await evolver.memory.edit(id, { note });
    await evolver.memory.edit(id, { note: "other", commands: ["systemctl reload api"] });
    expect(await evolver.memory.rollback(id)).toMatchObject({
      note,
      commands: [fix],
      version: 4,
      evidence: { successes: 1 },
    });
    expect((await evolver.memory.rollback(id, 1)).note).toBeUndefined();
    expect((await evolver.memory.history(id)).map(({ by }) => by)).toEqual([
      "person",
      "person",
      "person",
      "person",
      "learner",
    ]);
  });

  test("a new fix starts its counts anew, and its skill follows", async () => {
    const evolver = start();
    await evolver.learn(
      times(3, () => staleLock()),
      times(5, () => staleLock({ outcome: { status: "failure", source: "user" } })),
    );
    const [{ id, tasks }] = await evolver.all("lesson");
    await evolver.memory.edit(id, { commands: ["billingctl repair"], lookups: [] });
    expect([...new Set((await evolver.advice(tasks[0])).run)]).toEqual(["billingctl repair"]);
    expect(await evolver.memory.rollback(id)).toMatchObject({
      standing: "avoid",
      evidence: { successes: 3, failures: 5 },
    });
  });

  test("runs of a fix that a person replaced are no evidence for the new one", async () => {
    const { evolver, id, lesson } = await withLesson();
    await evolver.memory.edit(id, { commands: ["systemctl reload api"] });
    await evolver.learn(
      times(3, () => failed(task, [fix])),
      worked(task, ["systemctl reload api"], { shown: [id] }),
    );
    expect((await lesson()).evidence).toMatchObject({ successes: 1, failures: 0 });
  });

  test.each([
    [{ value: "1" }, {}, "invalid_input"],
    [{ commands: ["mkfs.ext4 /dev/sda1"] }, {}, "invalid_input"],
    [{ commands: "ls" }, {}, "invalid_input"],
    [{ tasks: [] }, {}, "invalid_input"],
    [{ note: "late" }, { version: 7 }, "conflict"],
  ])("the edit %j is refused", async (patch, options, code) => {
    const { evolver, id, lesson } = await withLesson();
    await expect(evolver.memory.edit(id, patch, options)).rejects.toMatchObject({ code });
    expect((await lesson()).version).toBe(1);
  });

  test("a lesson that a person adds gathers evidence from runs of its fix", async () => {
    const evolver = start();
    const draft = { kind: "lesson", tasks: [task], commands: [fix] };
    const { id } = await evolver.memory.add(draft);
    await evolver.learn(worked(task, [`sudo ${fix}`]));
    expect(await evolver.memory.add(draft)).toMatchObject({ id, version: 1, evidence: { successes: 1 } });
  });

  test("listings page, filter and search", async () => {
    const evolver = start();
    await evolver.learn(
      times(7, (i) => worked(`disk ${i} is full`, [`rm /mnt/${i}/cache`])),
      worked(task, [fix]),
    );
    const first = await evolver.memory.list({ type: "disk", limit: 4 });
    const second = await evolver.memory.list({ type: "disk", limit: 4, after: first.next });
    expect([new Set([...first.items, ...second.items].map(({ id }) => id)).size, second.next]).toEqual([7, undefined]);
    expect(await evolver.memory.search({ text: "502" })).toMatchObject([{ commands: [fix] }]);
    expect((await evolver.episodes.list({ limit: 1 })).items[0].episode.query).toBe(task);
  });
});

describe("feedback", () => {
  test("changes the counts exactly once", async () => {
    const { evolver, episode, lesson } = await withLesson();
    const results = await Promise.all(times(4, () => evolver.feedback(episode.id, { status: "failure" })));
    expect(results.filter(({ changed }) => changed)).toHaveLength(1);
    expect((await lesson()).evidence).toMatchObject({ successes: 0, failures: 1, recent: [{ source: "user" }] });
    expect((await evolver.stats()).totals).toMatchObject({ runs: 1, successes: 0, failures: 1 });
    expect((await evolver.advice(task)).avoid).toEqual([fix]);
  });

  test("gives the same memory as if the outcome had been known", async () => {
    const { outcome: _, ...episode } = staleLock();
    const [late, early] = [start(), start()];
    await late.learn({ ...episode, outcome: { status: "failure", source: "verifier" } });
    await late.feedback(episode.id, { status: "success" });
    await early.learn({ ...episode, outcome: { status: "success", source: "user" } });
    const summary = async (evolver) => [
      await evolver.advice(episode.query, "web-1"),
      (await evolver.stats()).totals,
      (await evolver.evomap.decision("service")).options.map(({ lastAt, ...option }) => option),
    ];
    expect(await summary(late)).toEqual(await summary(early));
  });

  test("that only confirms changes no advice", async () => {
    const evolver = start();
    const failures = times(5, () => failed(task, [fix]));
    await evolver.learn(
      failures,
      times(4, () => worked(task, [fix])),
    );
    for (const { id } of failures) await evolver.feedback(id, { status: "failure" });
    expect((await evolver.advice(task)).run).toEqual([fix]);
  });

  test("from a less trusted source does not overrule", async () => {
    const { evolver, episode } = await withLesson();
    expect(await evolver.feedback(episode.id, { status: "failure", source: "model" })).toMatchObject({
      changed: false,
    });
  });

  test("reaches an episode that is still pending, and one that was pruned", async () => {
    let now = Date.parse("2026-01-01");
    const evolver = start({ now: () => now });
    const episode = unverified(task, [fix]);
    await evolver.record(episode);
    await evolver.feedback(episode.id, { status: "success" });
    await evolver.drain();
    expect((await evolver.all("lesson"))[0].evidence).toMatchObject({ successes: 1, unknown: 0 });
    await evolver.runJobs();
    now = Date.parse("2027-01-01");
    await evolver.runJobs();
    expect((await evolver.feedback(episode.id, { status: "failure" })).episode.episode).toBeUndefined();
    expect((await evolver.all("lesson"))[0].evidence).toMatchObject({ successes: 0, failures: 1 });
  });

  test("on an unknown episode says so", async () => {
    await expect(start().feedback("nope", { status: "success" })).rejects.toMatchObject({ code: "not_found" });
  });
});
