// The fixture was written by version 0.1.0, with hosts in several spellings and more hosts than a lesson kept trials for.
// Never regenerate it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createMemory, jsonlStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, onTestFinished, test } from "vitest";
import { load } from "../files/memory.ts";
import { failed, start, times } from "../learning/runs.ts";

const FIXTURE = join(import.meta.dirname, "fixtures/v1-fleet");
const now = () => Date.parse("2026-12-01");

function copied() {
  const folder = scratch();
  cpSync(join(FIXTURE, "jsonl"), folder, { recursive: true });
  const store = jsonlStore(folder);
  onTestFinished(() => store.close());
  return store;
}

const opened = (store = copied()) => start({ store, now });

async function imported() {
  const evolver = start({ now });
  expect((await load(evolver, join(FIXTURE, "export.jsonl"))).problems).toEqual([]);
  return evolver;
}

/** The store, except that it fails from its nth commit on. */
function failingAt(store, nth) {
  let commits = 0;
  return {
    ...store,
    commit: (writes) => (++commits < nth ? store.commit(writes) : Promise.reject(new Error("disk full"))),
  };
}

describe.each([
  ["store", () => opened()],
  ["export", imported],
])("a fleet's %s of format 1", (_, open) => {
  test("has one profile, one fact and one refusal for each host, under their old ids too", async () => {
    const evolver = await open();
    const { context } = await evolver.recall({ query: "free some memory, and check the api port", host: "Web-1" });
    for (const text of ["debian 12", "shopctl", "9090", "never before 18:00"]) expect(context).toContain(text);
    expect(context).not.toContain("8080");
    expect(await evolver.stats()).toMatchObject({ records: { host: 36, fact: 1, preference: 1, lesson: 5 } });
    for (const id of ["host-d819926c9df409c7", "host-5921bc1baa2d07f5"])
      expect(await evolver.memory.get(id)).toMatchObject({ name: "web-1" });
    const refusal = await evolver.memory.get("preference-7a8d5bb20738");
    expect(await evolver.memory.proposals()).toContainEqual(
      expect.objectContaining({ recordId: refusal.id, patch: { reason: "ask the shop team" } }),
    );
    expect(evolver.warnings()).toEqual([]);
  });

  test("knows where a fix kept failing", async () => {
    const evolver = await open();
    expect(await evolver.advice("the queue is stuck", "db-1")).toMatchObject({ run: [] });
    expect(await evolver.advice("the queue is stuck", "app-3")).toMatchObject({ run: ["systemctl restart queue"] });
    expect((await evolver.memory.get("lesson-c7e21205cf2b")).evidence).toMatchObject({ successes: 32, failures: 4 });
  });

  test("lets later runs count after one that was dated in the future", async () => {
    const evolver = await open();
    await evolver.learn(times(2, () => failed("the cache is stale", ["cachectl flush"], { host: "cache-1" })));
    const { recent } = (await evolver.memory.get("lesson-efcb8d680d2f")).evidence;
    expect(recent.map(({ ok }) => ok)).toEqual([true, false, false]);
    expect(JSON.stringify([await evolver.stats(), await evolver.all()])).not.toContain("2099-");
  });

  test("gives a corrected command none of the old one's runs", async () => {
    const evolver = await open();
    expect((await evolver.memory.get("lesson-4364654b67f2")).evidence).toMatchObject({ successes: 0, recent: [] });
  });
});

test("what the upgrade merges stays in the history", async () => {
  const { memory, recall } = opened();
  const said = async (id, field) =>
    (await memory.history((await memory.get(id)).id)).map(({ record }) => record[field]);
  expect(await said("fact-9ebbd90090f8", "value")).toEqual(["9090", "8080", "9090"]);
  expect(new Set(await said("preference-2ffc2be1c6c1", "reason"))).toEqual(
    new Set(["never before 18:00", "not in office hours", "it serves the shop"]),
  );
  expect((await recall({ query: "the replica is behind", host: "replica-1" })).context).not.toContain("fra-2");
});

test("an upgrade gives one result, wherever it is interrupted and however many run it at once", async () => {
  const whole = await opened().lines();
  for (let nth = 1, stopped = true; stopped; nth++) {
    const store = copied();
    const first = opened(failingAt(store, nth));
    expect((await first.advice("the queue is stuck", "app-3")).run).toEqual(["systemctl restart queue"]);
    stopped = first.warnings().includes("upgrade_unfinished");
    expect(stopped || nth > 5).toBe(true);
    const [second, third] = [opened(store), opened(store)];
    await Promise.all([second.stats(), third.stats()]);
    expect(await second.lines()).toEqual(whole);
  }
});

test("a memory without learning upgrades its hosts too", async () => {
  const { context } = await createMemory({ store: copied(), now }).recall({ query: "free some memory", host: "web-1" });
  for (const text of ["debian 12", "shopctl", "never before 18:00"]) expect(context).toContain(text);
});
