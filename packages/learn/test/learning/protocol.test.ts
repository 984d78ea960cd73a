import { fullStages, lightStages } from "@evolver/learn";
import { memoryStore } from "@evolver/memory";
import { scriptedLlm } from "@evolver/testing";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { bad, failed, ok, staleLock, start, times, worked } from "./runs.ts";

const plain = (store) => ({
  get: (key) => store.get(key),
  list: (query) => store.list(query),
  commit: (writes) => store.commit(writes),
});
const restart = (i = 0) => worked("api hangs", [`systemctl restart api${i % 3}`]);

describe("learning in the background", () => {
  test("record waits for the write alone, and learning follows unasked", async () => {
    const gate = {};
    const held = new Promise((resolve) => {
      gate.open = resolve;
    });
    const evolver = start({ background: true, stages: [{ name: "wait", run: () => held }, ...fullStages] });
    const { id } = await evolver.record(restart());
    expect((await evolver.episodes.get(id)).state).toBe("pending");
    gate.open();
    await vi.waitFor(
      () => expect(evolver.events.at(-1).summary).toBe("New lesson: `systemctl restart api0` worked (verifier)."),
      30_000,
    );
  });

  test("a stage's passing fault is retried without being asked", async () => {
    let calls = 0;
    const flaky = { name: "flaky", run: () => (calls++ === 0 ? Promise.reject(new Error("not yet")) : undefined) };
    const evolver = start({ background: true, stages: [flaky, ...fullStages] });
    await evolver.record(restart());
    await vi.waitFor(() => expect(evolver.events.at(-1).type).toBe("learned"), 30_000);
  });

  test("drain stops on abort while a model is thinking, and the episode is learned later", async () => {
    const store = memoryStore();
    const stop = new AbortController();
    const llm = scriptedLlm([() => new Promise(() => stop.abort())]);
    const first = start({ store, llm, background: true });
    await first.record(staleLock());
    await expect(first.drain({ signal: stop.signal })).rejects.toMatchObject({ code: "aborted" });
    await first.close();
    const second = start({ store });
    await second.drain();
    expect(await second.all("lesson")).toHaveLength(1);
  });

  test("an episode whose stage keeps throwing is set aside, visibly, and can be retried", async () => {
    let broken = true;
    const picky = {
      name: "picky",
      run({ episode }) {
        if (broken && episode.query === "poison") throw new Error("cannot read it");
      },
    };
    const evolver = start({ stages: [picky, ...fullStages] });
    await evolver.learn(restart(), worked("poison", ["ls"]), restart());
    expect((await evolver.stats()).episodes).toEqual({ learned: 2, pending: 0, setAside: 1 });
    expect(evolver.events.filter(({ type }) => type === "set-aside")).toMatchObject([{ message: "cannot read it" }]);
    broken = false;
    expect(await evolver.episodes.retry()).toBe(1);
    await evolver.drain();
    expect((await evolver.stats()).episodes).toEqual({ learned: 3, pending: 0, setAside: 0 });
  });

  test("every episode counts once, whichever commits fail before or after they land", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom("fine", "lost", "unacknowledged"), { maxLength: 4 }),
        async (faults) => {
          const store = memoryStore();
          await start({ store }).recordAll(times(70, restart));
          const shaky = {
            ...plain(store),
            async commit(writes) {
              const fault = faults.shift();
              if (fault === "lost") throw new Error("connection lost");
              const landed = await store.commit(writes);
              if (fault === "unacknowledged") throw new Error("connection lost");
              return landed;
            },
          };
          await Promise.allSettled(times(3, () => start({ store: shaky, leaseMs: 300 }).drain()));
          const last = start({ store });
          await last.drain();
          const counted = (await last.all("lesson")).reduce((sum, { evidence }) => sum + evidence.successes, 0);
          expect([counted, (await last.stats()).totals.runs]).toEqual([70, 70]);
        },
      ),
      { numRuns: 8 },
    );
  });

  test("a store's own errors are not held against an episode", async () => {
    const store = memoryStore();
    const get = (key) => (key.includes("/record/") ? Promise.reject(new Error("socket closed")) : store.get(key));
    const evolver = start({ store: { ...plain(store), get } });
    await evolver.record(restart());
    for (let i = 0; i < 7; i++) await expect(evolver.drain()).rejects.toMatchObject({ code: "store_unavailable" });
    await start({ store }).drain();
    expect((await evolver.stats()).episodes).toEqual({ learned: 1, pending: 0, setAside: 0 });
  });

  test("a batch with an invalid episode records none, and names the field", async () => {
    const evolver = start();
    await expect(evolver.recordAll([restart(), { query: "x", steps: [{ tool: "t" }] }])).rejects.toThrow(
      /steps\[0\].*"ok" or "exitCode"/,
    );
    expect((await evolver.episodes.list()).items).toEqual([]);
  });

  test("recall never writes, and a store without search gives the same answer", async () => {
    const store = memoryStore();
    const evolver = start({ store });
    await evolver.learn(staleLock(), times(3, restart));
    const reader = start({ store: { ...plain(store), commit: () => Promise.reject(new Error("wrote")) } });
    const request = { query: "billing is down and api hangs", host: "web-1" };
    const expected = await evolver.recall(request);
    expect(expected.items.length).toBeGreaterThan(1);
    expect(await reader.recall(request)).toEqual(expected);
  });

  test("a memory of a newer format is refused, untouched", async () => {
    const store = memoryStore();
    await store.commit([
      { key: "format", expect: null, doc: { key: "format", rev: "x", tags: [], data: { version: 99 } } },
    ]);
    await expect(start({ store }).record(restart())).rejects.toMatchObject({ code: "store_too_new" });
    expect(await store.list({ prefix: "", limit: 9 })).toHaveLength(1);
  });

  test("any run can be learned, and what only errored is never advice", async () => {
    const command = fc.oneof(
      fc.constantFrom("ls /a", "rm /a", "kill 77", "systemctl start a", "curl -f x", "./fix.sh"),
      fc.string({ unit: "binary" }),
    );
    const step = fc.tuple(fc.boolean(), command, fc.constantFrom("", "77", "error: it is broken", "\0\ud800"));
    const run = fc.tuple(fc.boolean(), fc.array(step, { maxLength: 8 }));
    await fc.assert(
      fc.asyncProperty(fc.array(run, { maxLength: 4 }), async (runs) => {
        const evolver = start();
        await evolver.learn(
          runs.map(([good, steps]) =>
            (good ? worked : failed)(
              "fix the widget",
              steps.map(([fine, ...rest]) => (fine ? ok : bad)(...rest)),
            ),
          ),
        );
        const succeeded = runs.flatMap(([, steps]) => steps.filter(([fine]) => fine).map(([, text]) => text.trim()));
        const { run: advised, avoid } = await evolver.advice("fix the widget");
        expect((await evolver.stats()).episodes.learned).toBe(runs.length);
        for (const each of advised) expect([succeeded.includes(each), avoid.includes(each)]).toEqual([true, false]);
      }),
      { numRuns: 60 },
    );
  });
});

describe("stages", () => {
  test("the presets have thirteen and six, and the light one learns no skills", async () => {
    expect([fullStages.length, lightStages.length]).toEqual([13, 6]);
    const evolver = start({ stages: lightStages });
    await evolver.learn(times(3, () => staleLock()));
    expect((await evolver.stats()).records).toMatchObject({ lesson: 1, host: 1, skill: 0 });
  });

  test("one can be replaced, and another added", async () => {
    const owner = {
      name: "owner",
      run: ({ episode }) => ({
        findings: [{ kind: "fact", text: `api owner is ${episode.channel}`, source: "heuristic" }],
      }),
    };
    const terse = { name: "feedback", run: () => ({ summary: "noted" }) };
    const evolver = start({
      stages: [owner, ...fullStages.map((stage) => (stage.name === "feedback" ? terse : stage))],
    });
    await evolver.learn({ ...restart(), channel: "payments" });
    expect(evolver.events.at(-1).summary).toBe("New lesson, new fact: noted.");
  });

  test("a classifier that fails gives way to the rules", async () => {
    const evolver = start({ classifier: { classify: () => Promise.reject(new Error("down")) } });
    await evolver.learn(staleLock());
    expect([(await evolver.all("lesson"))[0].type, evolver.warnings()]).toEqual(["service", ["classifier_fallback"]]);
  });
});
