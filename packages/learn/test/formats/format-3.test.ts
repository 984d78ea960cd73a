// The fixture was written in format 3. Never regenerate it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { importPath } from "@evolver/learn/files";
import { jsonlStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, test } from "vitest";
import { start, worked } from "../learning/runs.ts";

test.each(["store", "export"])("a memory of format 3 opens whole from its %s, and goes on learning", async (source) => {
  const folder = scratch();
  cpSync(join(import.meta.dirname, "fixtures/v3"), folder, { recursive: true });
  const evolver = start(source === "store" ? { store: jsonlStore(join(folder, "jsonl")) } : {});
  if (source === "export") await importPath(evolver, join(folder, "export.jsonl"));

  await evolver.learn(worked("ledger will not start", ["rm /run/ledger.lock; systemctl start ledger"]));
  expect(await evolver.stats()).toMatchObject({ records: { lesson: 5, skill: 1, fact: 1 } });
  const { context, items } = await evolver.recall({ query: "mailer will not start" });
  expect(items).toMatchObject([
    { successes: 4, cause: "a stale lock", commands: ["rm /run/mailer.lock && systemctl start mailer"] },
  ]);
  expect(context).toContain("service = cart, mailer, search, ledger");
  const told = async (user) => (await evolver.recall({ query: "my desk number", labels: { user } })).items.length;
  expect([await told("ken"), await told("ada")]).toEqual([1, 0]);
});
