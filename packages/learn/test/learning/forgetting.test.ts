import { memoryStore } from "@evolver/memory";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bad, failed, ok, start, times, unverified, worked } from "./runs.ts";

const restart = "systemctl restart api";
const runIds = async (evolver) => (await evolver.episodes.list({ limit: 1_000 })).items.map(({ id }) => id).sort();
const lessonOf = async (evolver, ...fix) => (await evolver.all("lesson")).find((l) => `${l.commands}` === `${fix}`);
const jam = (more) =>
  worked(
    "the okapi queue is jammed",
    [bad("cat /q", "error: wombat spool is full"), "mkdir /q2", "zebra-unjam --all", "cat /q"],
    { host: "a", ...more },
  );

describe("what goes", () => {
  test("a lesson takes its runs, its skill and its host's example, and is not learned again", async () => {
    const evolver = start();
    await evolver.learn(times(3, () => jam()));
    const [{ id }] = await evolver.all("lesson");
    const preview = await evolver.memory.previewForget(id);
    expect(preview).toMatchObject({
      records: [{ id }, { kind: "skill" }],
      episodes: { length: 3 },
      hosts: [{ title: "a" }],
    });
    expect(await runIds(evolver)).toHaveLength(3);
    expect(await evolver.memory.forget(id)).toEqual(preview);
    await evolver.learn(jam(), jam({ query: "The okapi queue is jammed again!" }));
    expect(JSON.stringify(await evolver.lines())).not.toMatch(/zebra|okapi|wombat/);
    expect(await evolver.memory.isForgotten(id)).toBe(true);
    expect((await evolver.stats()).totals.successes).toBe(5);
  });

  test("the runs and warnings of others stay, and are pointed to", async () => {
    const evolver = start();
    await evolver.learn(
      worked("api is down", [restart], { id: "a" }),
      worked("the gateway is down", [`${restart}-gateway`], { id: "b" }),
      worked("renew the certificate", ["certbot renew", restart], { id: "c" }),
      worked("api is down", [bad(restart, "error: unit is masked"), "apictl repair"], { id: "d" }),
    );
    const { id } = await lessonOf(evolver, restart);
    const { episodes, alsoIn } = await evolver.memory.forget(id);
    expect([episodes, alsoIn.episodes, await runIds(evolver)]).toEqual([["a"], ["c", "d"], ["b", "c", "d"]]);
    expect(alsoIn.records.map(({ title }) => title).sort()).toEqual(["api is down", "renew the certificate"]);
    expect((await lessonOf(evolver, "apictl repair")).avoid).toMatchObject([{ command: restart }]);
  });

  test("a skill goes alone, and is not distilled again", async () => {
    const evolver = start();
    await evolver.learn(times(3, () => jam()));
    const lessons = await evolver.all("lesson");
    await evolver.memory.forget(lessons[0].skill);
    expect([await evolver.all("lesson"), (await runIds(evolver)).length]).toEqual([lessons, 3]);
    await evolver.learn(jam());
    expect([await evolver.all("skill"), (await runIds(evolver)).length]).toEqual([[], 4]);
  });

  test("a skill that a person edited outlives its lesson", async () => {
    const evolver = start();
    await evolver.learn(times(3, () => jam()));
    const [{ id, skill }] = await evolver.all("lesson");
    await evolver.memory.edit(skill, { description: "Mine" });
    expect((await evolver.memory.forget(id)).alsoIn.records).toMatchObject([{ id: skill }]);
    expect(await evolver.all("skill")).toHaveLength(1);
  });

  test("a run that two records came from goes with the second", async () => {
    const evolver = start();
    const refused = { tool: "ssh_execute", input: { command: "reboot" }, refused: { by: "operator" } };
    await evolver.learn(worked("api is down", [refused, restart], { id: "a" }));
    const [[refusal], [lesson]] = [await evolver.all("preference"), await evolver.all("lesson")];
    expect(await evolver.memory.forget(refusal.id)).toMatchObject({ episodes: [], alsoIn: { episodes: ["a"] } });
    await evolver.memory.forget(lesson.id);
    expect(await runIds(evolver)).toEqual([]);
  });

  test("forgetting one record changes no other, nor its runs", async () => {
    const command = fc.constantFrom(
      "cd /srv",
      restart,
      `${restart}-gateway`,
      "rm /run/api.lock",
      "etcdctl defrag",
      "ls",
    );
    const step = fc
      .tuple(command, fc.boolean(), fc.nat(5))
      .map(([text, passes, refusal]) =>
        refusal === 0 ? { input: text, refused: { by: "operator" } } : passes ? ok(text) : bad(text, "error: it broke"),
      );
    const run = fc.tuple(
      fc.constantFrom(worked, worked, failed),
      fc.constantFrom("api is down", "etcd is slow", "renew the certificate", "api port is 8080"),
      fc.array(step, { maxLength: 3 }),
    );
    let erased = 0;
    const property = fc.asyncProperty(fc.array(run, { minLength: 6, maxLength: 14 }), fc.nat(), async (runs, pick) => {
      const evolver = start({ now: () => 1e12 });
      await evolver.learn(runs.map(([ending, query, steps]) => ending(query, steps)));
      const before = await evolver.all();
      fc.pre(before.length > 0);
      const [{ id }, ids] = [before[pick % before.length], await runIds(evolver)];
      const creations = (await evolver.episodes.list()).items.filter(({ learned }) =>
        learned.changes.some((made) => made.change === "created" && made.kind !== "skill" && made.id !== id),
      );
      const { episodes } = await evolver.memory.forget(id);
      erased += episodes.length;
      expect(await evolver.all()).toEqual(before.filter((record) => record.id !== id && record.lesson !== id));
      expect(await runIds(evolver)).toEqual(ids.filter((each) => !episodes.includes(each)));
      expect(creations.filter((each) => episodes.includes(each.id))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
    expect(erased).toBeGreaterThan(10);
  });
});

describe("what is barred", () => {
  const tasks = [
    "a patient's upload hung",
    "the database is down",
    "wal files pile up",
    "logins are slow",
    "renew tls",
    "vacuum is stuck",
  ];

  test("only that lesson: its command is learned for each other task", async () => {
    const evolver = start();
    for (const task of tasks) {
      await evolver.learn(worked(task, ["systemctl restart postgresql"]));
      const lessons = await evolver.all("lesson");
      expect(lessons).toMatchObject([{ tasks: [task], evidence: { successes: 1 } }]);
      await evolver.memory.forget(lessons[0].id);
    }
    await evolver.learn(tasks.map((task) => worked(task, ["systemctl restart postgresql"])));
    expect([await evolver.all("lesson"), await runIds(evolver)]).toEqual([[], []]);
  });

  test("a teammate's lesson for that task, and not one for another", async () => {
    const [evolver, same, other] = [start(), start(), start()];
    await evolver.learn(worked(tasks[0], [restart]));
    await evolver.memory.forget((await lessonOf(evolver, restart)).id);
    await same.learn(worked(tasks[0], [restart]));
    await other.learn(worked(tasks[1], [restart]));
    for (const teammate of [same, other]) await evolver.import(await teammate.lines());
    expect(await evolver.all("lesson")).toMatchObject([{ tasks: [tasks[1]], evidence: { successes: 1 } }]);
    expect(JSON.stringify(await evolver.lines())).not.toContain("patient");
  });

  test("a lesson that a person adds again has none of the old runs", async () => {
    const [evolver, copy] = [start(), start()];
    await evolver.learn(times(3, () => failed("api is down", [restart])));
    await evolver.memory.forget((await lessonOf(evolver, restart)).id);
    await evolver.memory.add({ kind: "lesson", tasks: ["api is down"], commands: [restart] });
    await copy.import(await evolver.lines());
    expect(await copy.all("lesson")).toMatchObject([{ evidence: { failures: 0 } }]);
  });

  test("a forgotten fact stays out, but a new value and a person's word get in", async () => {
    const evolver = start();
    await evolver.learn(unverified("api port is 8080", []));
    await evolver.memory.forget((await evolver.all("fact"))[0].id);
    await evolver.learn(unverified("api port is 8080", []));
    expect(JSON.stringify(await evolver.lines())).not.toMatch(/is 8080/);
    await evolver.learn({ query: "api port is 9090" });
    expect(await evolver.all("fact")).toMatchObject([{ value: "9090" }]);
    expect((await evolver.memory.add({ kind: "fact", text: "api port is 8080" })).value).toBe("8080");
  });
});

describe("an erasure that was interrupted", () => {
  /** A store that fails from its nth write or compaction on, until it is mended. */
  function failing() {
    const inner = memoryStore();
    const state = { left: Number.POSITIVE_INFINITY, erased: false };
    const step = () => {
      if (state.left-- <= 0) throw new Error("no space left on device");
    };
    const store = {
      get: (key) => inner.get(key),
      list: (query) => inner.list(query),
      async commit(writes) {
        step();
        if (writes.some(({ key, doc }) => !doc && !key.includes("/erasure/"))) state.erased = false;
        return inner.commit(writes);
      },
      async compact() {
        step();
        state.erased = true;
      },
    };
    return { store, state };
  }

  test("at any point is an error, and the next use of the store finishes it", async () => {
    const endings = new Set();
    for (let left = 0; !endings.has("done"); left++) {
      const { store, state } = failing();
      const evolver = start({ store });
      await evolver.learn(times(3, () => jam()));
      const [{ id }] = await evolver.all("lesson");
      state.left = left;
      const error = await evolver.memory.forget(id).then(
        () => undefined,
        ({ code }) => code,
      );
      expect(error ?? state.erased).toBeOneOf(["store_unavailable", true]);
      state.left = Number.POSITIVE_INFINITY;
      const next = start({ store });
      const untouched = (await next.advice("the okapi queue is jammed")).items.length > 0;
      expect([(await runIds(next)).length, state.erased]).toEqual(untouched ? [3, false] : [0, true]);
      endings.add(untouched ? "untouched" : error ? "finished later" : "done");
    }
    expect([...endings]).toEqual(["untouched", "finished later", "done"]);
  });

  test("stays an error for forget, and a warning for the rest, while the disk is full", async () => {
    const { store, state } = failing();
    const evolver = start({ store });
    await evolver.learn(jam());
    const [{ id }] = await evolver.all("lesson");
    state.left = 1;
    await expect(evolver.memory.forget(id)).rejects.toThrow(/not yet erased.*no space/);
    const next = start({ store });
    await expect(next.memory.forget(id)).rejects.toThrow(/not yet erased/);
    expect(next.warnings()).toEqual(["erasure_unfinished"]);
    state.left = Number.POSITIVE_INFINITY;
    await next.memory.forget(id);
    expect(state.erased).toBe(true);
  });
});

describe("a forgotten fix and other tasks", () => {
  const [fix, barred, other] = ["systemctl restart api", "the api returns 502", "renew the certificate of the portal"];

  async function afterForgetting() {
    const evolver = start();
    await evolver.learn(worked(barred, [fix]));
    await evolver.memory.forget((await evolver.all("lesson"))[0].id);
    return evolver;
  }

  test.each([
    [barred, []],
    [other, [fix]],
  ])("a teammate's lesson for %j advises %j", async (task, advised) => {
    const [evolver, teammate] = [await afterForgetting(), start()];
    await teammate.learn(worked(task, [fix]));
    for (const _ of [1, 2]) await evolver.import(await teammate.lines());
    expect((await evolver.advice(task)).run).toEqual(advised);
    expect((await evolver.all("lesson")).map(({ evidence }) => evidence.successes)).toEqual(advised.map(() => 1));
  });

  test("adding it for another task leaves it forgotten for its own", async () => {
    const evolver = await afterForgetting();
    await evolver.memory.add({ kind: "lesson", tasks: [other], commands: [fix] });
    await evolver.learn(worked(barred, [fix]));
    expect(await evolver.all("lesson")).toMatchObject([{ tasks: [other], evidence: { successes: 0 } }]);
  });
});
