// The fixture was written in format 2. Never regenerate it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { jsonlStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, test } from "vitest";
import { load } from "../files/memory.ts";
import { start, worked } from "../learning/runs.ts";

const now = () => Date.parse("2026-12-01");

async function imported(folder) {
  const evolver = start({ now });
  expect((await load(evolver, join(folder, "export.jsonl"))).problems).toEqual([]);
  return evolver;
}

test.each([
  ["a store", (folder) => start({ store: jsonlStore(join(folder, "jsonl")), now })],
  ["an export", imported],
])("a memory of format 2 opens whole from %s, and goes on learning", async (_, open) => {
  const folder = scratch();
  cpSync(join(import.meta.dirname, "fixtures/v2"), folder, { recursive: true });
  const evolver = await open(folder);

  expect(await evolver.stats()).toMatchObject({ records: { lesson: 6, fact: 1, preference: 1 }, proposals: 1 });
  expect((await evolver.advice("the queue is stuck", "db-1")).run).toEqual([]);
  expect((await evolver.advice("the queue is stuck", "app-3")).run).toEqual(["systemctl restart queue"]);
  expect((await evolver.advice("the docs are out of date")).run).toEqual(["cd /srv/docs && make html"]);
  expect((await evolver.episodes.get("lost")).episode.steps).toMatchObject([{ notRun: true }]);

  const [forgotten, other] = ["drop the old exports", "the backup volume is full"];
  await evolver.learn([forgotten, other].map((task) => worked(task, ["rm -r /srv/exports"])));
  expect((await evolver.all("lesson")).filter(({ commands }) => commands[0] === "rm -r /srv/exports")).toMatchObject([
    { tasks: [other] },
  ]);
});
