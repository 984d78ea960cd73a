// The fixtures were written by the version that their folder names. Never regenerate them: add a folder for a new format.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { importPath } from "@evolver/learn/files";
import { jsonlStore } from "@evolver/memory";
import { sqliteStore } from "@evolver/store-sqlite";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, test } from "vitest";
import { ok, start, worked } from "../learning/runs.ts";

async function imported(folder) {
  const evolver = start();
  await importPath(evolver, join(folder, "export.jsonl"));
  return evolver;
}

test.each([
  ["SQLite", (folder) => start({ store: sqliteStore(join(folder, "memory.db")) })],
  ["JSONL", (folder) => start({ store: jsonlStore(join(folder, "jsonl")) })],
  ["an export", imported],
])("a memory of format 1 opens whole from %s, and goes on learning", async (_, open) => {
  const folder = scratch();
  cpSync(join(import.meta.dirname, "fixtures/v1"), folder, { recursive: true });
  const evolver = await open(folder);
  await evolver.drain();

  expect(await evolver.stats()).toMatchObject({
    episodes: { learned: 6, pending: 0 },
    records: { lesson: 2, skill: 1, fact: 1, preference: 1, host: 1 },
    proposals: 1,
  });
  const { context } = await evolver.recall({ query: "billing won't come up", host: "web-1" });
  for (const text of [
    "worked 3 times",
    "rm /run/billing.lock",
    "billingctl unlock",
    "debian 12",
    "office hours",
    "Back up first",
  ]) {
    expect(context).toContain(text);
  }
  expect((await evolver.recall({ query: "x", error: "error: the lock is held by nobody" })).items).not.toEqual([]);
  const [fact] = await evolver.all("fact");
  expect((await evolver.memory.history(fact.id)).map(({ record }) => record.value)).toEqual(["9090", "8080"]);

  // Ids are hashes of a fix's canonical spelling, so that spelling is part of the format.
  await evolver.learn(
    worked("billing is down", [ok("rm /run/billing.lock"), ok("systemctl start billing")]),
    worked("drop the cache", [ok("rm -r /srv/cache")]),
    { id: "lock-1", query: "a replay" },
  );
  await evolver.feedback("lock-2", { status: "failure" });
  expect(await evolver.all("lesson")).toHaveLength(2);
  expect((await evolver.memory.search({ text: "账单", kind: "lesson" }))[0].evidence).toMatchObject({
    successes: 3,
    failures: 1,
  });
});
