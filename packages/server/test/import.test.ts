import { createEvolver } from "@evolver/learn";
import { expect, it } from "vitest";
import { serve } from "./rig.ts";

it("stores nothing of a runbook whose body is cut off", async () => {
  const { call } = await serve({ limits: { importBytes: 200_000 } });
  const page = `# The disk is full\n\nClear the cache:\n\n\`\`\`sh\nrm -r /var/cache/app\n\`\`\`\n\n`;
  const chunked = { "transfer-encoding": "chunked" };
  const stored = async () => (await call("read", "GET /api/memory")).body.items;

  expect((await call("operate", "POST /api/import", page + "More on this.\n".repeat(20_000), chunked)).status).toBe(
    413,
  );
  expect(await stored()).toEqual([]);
  await call("operate", "POST /api/import", page, chunked);
  expect(await stored()).toMatchObject([{ kind: "runbook" }]);
});

const runbook = (command) => `Run this when the queue is stuck:\n\n\`\`\`sh\n${command}\n\`\`\`\n`;

it("takes a named runbook, and replaces it only when asked", async () => {
  const { call, evolver } = await serve();
  const upload = async (text, more = "") =>
    (await call("operate", `POST /api/import/file?name=queue-stuck.md${more}`, text)).body;
  const stored = async () => JSON.stringify((await evolver.memory.list()).items);

  expect(await upload(runbook("qctl flush"))).toMatchObject({ formats: ["runbook"], records: 1, kept: 0, problems: 0 });
  expect(await stored()).toContain('"title":"queue-stuck"');
  expect(await upload(`\ufeff${runbook("qctl flush").replaceAll("\n", "\r\n")}`)).toMatchObject({
    records: 0,
    skipped: 1,
    kept: 0,
  });
  expect(await upload(runbook("qctl drain"))).toMatchObject({ records: 0, kept: 1, problems: 0 });
  expect(await stored()).not.toContain("qctl drain");
  expect(await upload(runbook("qctl drain"), "&replace=true")).toMatchObject({ records: 1, kept: 0 });
  expect(await stored()).not.toContain("qctl flush");
});

it("gives a skill as SKILL.md, and takes an edited copy only when asked", async () => {
  const { call, evolver } = await serve();
  const { memory } = evolver;
  const { id } = await memory.add({
    kind: "skill",
    name: "flush-queue",
    description: "Flush it",
    commands: ["qctl flush"],
  });
  const { text } = (await call("read", `GET /api/memory/${id}/skill`)).body;
  const upload = async (file, more = "") =>
    (await call("operate", `POST /api/import/file?name=SKILL.md${more}`, file)).body;

  expect(await upload(text)).toMatchObject({ formats: ["skill"], skipped: 1, kept: 0 });
  const edited = text.replace("qctl flush", "qctl drain");
  for (const file of [edited, "---\nname: flush-queue\ndescription: Another\n---\nDo it.\n"])
    expect(await upload(file)).toMatchObject({ records: 0, kept: 1, problems: 0 });
  expect(await memory.get(id)).toMatchObject({ version: 1 });
  await upload(edited, "&replace=true");
  expect(await memory.get(id)).toMatchObject({ commands: ["qctl drain"] });

  const fact = await memory.add({ kind: "fact", text: "the api port is 8080" });
  expect((await call("read", `GET /api/memory/${fact.id}/skill`)).status).toBe(404);
});

it("adds what an export has, and takes its later values only when asked", async () => {
  const { call, evolver } = await serve();
  const other = createEvolver();
  const [ours, theirs] = [evolver.memory, other.memory];
  const { id } = await ours.add({
    kind: "fact",
    text: "the api port is 8080",
    source: "verifier",
    confirmedAt: "2020-01-01T00:00:00.000Z",
  });
  await theirs.add({ kind: "fact", text: "the api port is 9090" });
  await theirs.add({ kind: "lesson", tasks: ["the queue is stuck"], commands: ["qctl flush"] });
  let lines = "";
  for await (const line of other.export()) lines += `${JSON.stringify(line)}\n`;
  const upload = async (file, more = "") =>
    (await call("operate", `POST /api/import/file?name=a.jsonl${more}`, file)).body;

  expect(await upload(lines)).toMatchObject({ formats: ["export"], records: 1, kept: 1 });
  expect(await ours.get(id)).toMatchObject({ value: "8080" });
  expect(await upload(lines, "&replace=true")).toMatchObject({ records: 1, kept: 0 });
  expect(await ours.get(id)).toMatchObject({ value: "9090" });
  expect(await upload(`${lines}{"type":\n`)).toMatchObject({ firstProblems: [{ line: lines.split("\n").length }] });
});

it("names each field at fault with a code", async () => {
  const { call } = await serve();
  const fieldsOf = async (body) =>
    (await call("operate", "POST /api/memory", { kind: "lesson", ...body })).body.error.fields;

  expect(await fieldsOf({ cause: "x".repeat(20_000) })).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ field: "tasks", code: "required" }),
      expect.objectContaining({ field: "cause", code: "too_long", limit: 16_384 }),
    ]),
  );
  expect(await fieldsOf({ tasks: ["wipe"], checks: ["rm -rf /"] })).toMatchObject([
    { field: "checks", code: "forbidden_command" },
  ]);
});
