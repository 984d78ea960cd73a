// The fixture was written by version 0.1.0, after a person had curated it. Never regenerate it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { jsonlStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, test } from "vitest";
import { load } from "../files/memory.ts";
import { start } from "../learning/runs.ts";

const FIXTURE = join(import.meta.dirname, "fixtures/v1-curated");
/** Later than all that the fixture holds. */
const now = () => Date.parse("2027-01-15");

function opened() {
  const folder = scratch();
  cpSync(join(FIXTURE, "jsonl"), folder, { recursive: true });
  return start({ store: jsonlStore(folder), now });
}

async function imported() {
  const evolver = start({ now });
  const { problems } = await load(evolver, join(FIXTURE, "export.jsonl"));
  expect(problems).toEqual([expect.stringContaining("over its limit")]);
  return evolver;
}

describe.each([
  ["store", opened],
  ["export", imported],
])("a curated %s of format 1", (_, open) => {
  test.each([
    ["the grafana port is 3001", "the kibana port is 5602"],
    ["the kibana port is 5602", "the grafana port is 3001"],
  ])("knows the subject of an edited fact, when %j comes first", async (...texts) => {
    const evolver = await open();
    const [{ id }] = await evolver.memory.search({ text: "kibana" });
    for (const text of texts) await evolver.memory.add({ kind: "fact", text });
    expect(await evolver.all("fact")).toHaveLength(3);
    expect((await evolver.memory.history(id)).map(({ record }) => record.value)).toEqual(["5602", "5601", "3000"]);
    expect(await evolver.memory.rollback(id)).toMatchObject({ subject: "kibana", value: "5601" });
  });

  test("keeps its proposal and its rejection", async () => {
    const { memory } = await open();
    const [shown] = await memory.proposals();
    for (const port of [1, 9090, 6666])
      await memory.add({ kind: "fact", text: `the api port is ${port}`, source: "model" });
    expect((await memory.proposals()).map(({ patch }) => patch.value)).toEqual(["9090", "6666"]);
    await memory.review(shown.id, "approve");
    expect((await memory.get(shown.recordId)).value).toBe("9090");
  });

  test("counts for a corrected command only its own run, whatever is said of the others", async () => {
    const evolver = await open();
    await evolver.feedback("old-1", { status: "failure" });
    expect(await evolver.all("lesson")).toMatchObject([{ evidence: { successes: 1, failures: 0 } }]);
    await evolver.feedback("new-1", { status: "failure" });
    expect(await evolver.all("lesson")).toMatchObject([{ evidence: { successes: 0, failures: 1 } }]);
  });
});

test("a stored Soul that is over the limit opens, and can shrink but not grow", async () => {
  const { soul } = opened();
  const { principles } = await soul.get();
  await expect(soul.edit({ identity: "More." })).rejects.toThrow("over its limit");
  const shorter = principles.with(0, { text: principles[0].text.slice(0, -10) });
  expect((await soul.edit({ principles: shorter })).principles).toEqual(shorter);
});
