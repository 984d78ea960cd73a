// The fixture was written in format 5, and its mirror in format 3. Never regenerate it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { importPath } from "@evolver/learn/files";
import { jsonlStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, test } from "vitest";
import { start } from "../learning/runs.ts";

const REQUEST = { query: "create a login for guest8", host: "fra-2", labels: { site: "fra" } };
const RULE = "The operator's rule (from fra-1): Every new login must expire after 30 days";

function copy() {
  const folder = scratch();
  cpSync(join(import.meta.dirname, "fixtures/v5"), folder, { recursive: true });
  return folder;
}

test.each(["store", "export"])("a rule and the lesson that it overruled open whole from their %s", async (source) => {
  const folder = copy();
  const evolver = start(source === "store" ? { store: jsonlStore(join(folder, "jsonl")) } : {});
  if (source === "export") await importPath(evolver, join(folder, "export.jsonl"));

  const { context } = await evolver.recall(REQUEST);
  expect(context).toContain(RULE);
  expect(context.match(/(Fix|Avoid): .*/g)).toEqual([expect.stringMatching(/^Fix: useradd .* && chage -M 30/)]);
  expect((await evolver.all("lesson")).map(({ standing }) => standing).sort()).toEqual(["active", "stale"]);
  expect((await evolver.episodes.get("second")).episode.continues).toBe("first");
  expect(await importPath(evolver, join(folder, "mirror"))).toMatchObject({ records: 0, problems: 0 });
});

test("a rule's file alone brings the rule back, with its place", async () => {
  const evolver = start();
  expect(await importPath(evolver, join(copy(), "mirror/preferences"))).toMatchObject({ records: 1, problems: 0 });
  expect((await evolver.recall(REQUEST)).context).toContain(RULE);
  expect((await evolver.recall({ ...REQUEST, labels: { site: "ams" } })).context).toBe("");
});
