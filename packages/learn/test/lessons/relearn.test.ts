import { cpSync } from "node:fs";
import { join } from "node:path";
import { fullStages } from "@evolver/learn";
import { jsonlStore, memoryStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { start, times, unverified, worked } from "../learning/runs.ts";

const locked = (name) => worked(`${name} will not start`, ["uptime", `rm /run/${name}.pid; systemctl start ${name}`]);
const full = () => worked("the disk is full", ["df -h", "apt-get clean"]);
const reply = (problem) => JSON.stringify({ problem });
const counts = async (evolver) => {
  const { totals, records, episodes } = await evolver.stats();
  const lessons = (await evolver.all("lesson")).map(({ id, evidence }) => [
    id,
    evidence.successes,
    evidence.recent.length,
  ]);
  return { runs: totals.runs, records, episodes, lessons: lessons.sort(), tools: await evolver.evomap.tools() };
};

async function byRules() {
  const store = memoryStore();
  const evolver = start({ store });
  await evolver.learn(
    ["cart", "mail", "cart"].map(locked),
    times(2, full),
    unverified("Remember: the api port is 81", []),
  );
  return { store, evolver, before: await counts(evolver) };
}

test("a model writes each lesson once, and every id and count stays", async () => {
  const { store, before } = await byRules();
  const llm = scriptedLlm([reply("A service is down"), reply("No space is left")]);
  const evolver = start({ store, llm });
  expect(await evolver.relearn()).toEqual({ relearned: 6, kept: 0, failed: 0, resumed: false });
  llm.assertDone();
  expect((await evolver.all("lesson")).map(({ title }) => title).sort()).toEqual([
    "A service is down",
    "No space is left",
  ]);
  expect(await counts(evolver)).toEqual(before);

  await start({ store }).relearn();
  expect((await evolver.all("lesson")).filter(({ problem }) => problem)).toHaveLength(2);
  expect(await counts(evolver)).toEqual(before);
});

test.each([1, 2, 4, 6])("interrupted after %s episodes, it goes on from there", async (stopAt) => {
  const { store, evolver, before } = await byRules();
  const stop = new AbortController();
  const onProgress = ({ relearned }) => relearned === stopAt && stop.abort();
  await evolver.relearn({ signal: stop.signal, onProgress }).catch((error) => expect(error.code).toBe("aborted"));
  expect(await counts(evolver)).toEqual(before);
  if (stopAt < 6) expect(await start({ store }).relearn()).toMatchObject({ relearned: 6 - stopAt, resumed: true });
  expect(await counts(evolver)).toEqual(before);
});

test("two at once share the work", async () => {
  const { store, evolver, before } = await byRules();
  const [a, b] = await Promise.all([evolver.relearn(), start({ store }).relearn()]);
  expect([a.relearned + b.relearned, await counts(evolver)]).toEqual([6, before]);
});

test("what people edited, corrected and forgot stays so", async () => {
  const { evolver } = await byRules();
  const find = async (text) => (await evolver.memory.search({ text }))[0];
  const edited = await evolver.memory.edit((await find("disk")).id, { cause: "Old packages" });
  await evolver.memory.edit((await find("api port")).id, { value: "82" });
  await evolver.memory.forget((await evolver.all("lesson")).find(({ id }) => id !== edited.id).id);
  expect(await evolver.relearn()).toMatchObject({ relearned: 1, kept: 2 });
  expect([await evolver.all("lesson"), await evolver.all("fact"), await evolver.memory.proposals()]).toMatchObject([
    [edited],
    [{ value: "82" }],
    [],
  ]);
  expect((await evolver.memory.forget((await find("api port")).id)).episodes).toHaveLength(1);
});

test("an episode on which a stage throws stays as it was", async () => {
  const { store, before } = await byRules();
  const broken = {
    name: "broken",
    needs: [],
    run: ({ episode }) => (episode.query.includes("disk") ? Promise.reject(new Error("no")) : undefined),
  };
  const evolver = start({ store, stages: [...fullStages, broken] });
  expect(await evolver.relearn()).toMatchObject({ relearned: 4, failed: 2 });
  expect([evolver.warnings(), await counts(evolver)]).toEqual([["relearn_failed", "relearn_failed"], before]);
});

// The fixture was written in format 1, from runs that chain their looks and changes. Never regenerate it.
describe("lessons of format 1", () => {
  function opened() {
    const folder = scratch();
    cpSync(join(import.meta.dirname, "../formats/fixtures/v1-chained"), folder, { recursive: true });
    return start({ store: jsonlStore(folder) });
  }

  test("open as they were, but show no process id and nobody's data", async () => {
    const evolver = opened();
    expect(await evolver.all("lesson")).toHaveLength(6);
    expect((await evolver.recall({ query: "the mysql server hangs" })).context).toContain("kill -9 {{pid}}");
    const refund = await evolver.recall({ query: "Refund order B-9" });
    expect([refund.items.length > 0, JSON.stringify(refund)]).toEqual([true, expect.not.stringMatching(/A-17|Brandt/)]);
  });

  test("are joined, split and cleaned, and their ids go on naming them", async () => {
    const evolver = opened();
    const old = await evolver.all("lesson");
    await evolver.relearn();
    const lessons = await evolver.all("lesson");
    expect(lessons.map(({ tasks, commands, evidence }) => [tasks[0], commands, evidence.successes]).sort()).toEqual([
      ["I am Ivo Brandt. Refund order A-17", ['refund {"order":"{{order}}"}'], 1],
      ["a python job eats the CPU", ["kill -9 4242"], 1],
      ["cart will not start", ["rm /run/cart.lock && systemctl start cart"], 3],
      ["the disk is full", ["apt-get clean; df -h"], 1],
      ["the mysql server hangs", ["kill -9 1717"], 1],
    ]);
    for (const { id } of old) expect(await evolver.memory.get(id)).toBeDefined();
    expect(lessons.find(({ edited }) => edited).note).toBe("Safe at any time.");
    expect((await evolver.stats()).totals.runs).toBe(7);
  });

  test("are drafted anew by the next run of their fix", async () => {
    const evolver = opened();
    await evolver.learn(worked("cart will not start", ["rm /run/cart.lock; systemctl start cart"]));
    expect(await evolver.all("lesson")).toHaveLength(6);
    expect((await evolver.advice("cart will not start")).items[0]).toMatchObject({
      commands: ["rm /run/cart.lock; systemctl start cart"],
      successes: 2,
    });
  });
});
