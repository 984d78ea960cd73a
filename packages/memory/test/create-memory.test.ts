import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createMemory, jsonlStore } from "../src/index.ts";

const titles = async (memory, query) => (await memory.list(query)).items.map(({ title }) => title);

test.each(["put", "add"])("%s: a later value supersedes a fact, which keeps its history", async (method) => {
  const memory = createMemory();
  const old = await memory[method]({ kind: "fact", text: "api port is 8080" });
  await memory[method]({ kind: "fact", text: "api port is 9090" });
  expect(await titles(memory)).toEqual(["api port is 9090"]);
  const { context } = await memory.recall({ query: "what is the api port?" });
  expect(context).toContain("9090");
  expect(context).not.toContain("8080");
  expect((await memory.history(old.id)).map(({ record }) => record.value)).toEqual(["9090", "8080"]);
});

test("a forbidden command is refused, however it is written in", async () => {
  const memory = createMemory();
  const lesson = { kind: "lesson", tasks: ["the disk is full"], commands: ["rm -rf /"] };
  const { id } = await memory.put({ ...lesson, commands: ["apt-get clean"] });
  for (const write of [
    () => memory.put(lesson),
    () => memory.put({ ...lesson, id }),
    () => memory.add(lesson),
    () => memory.edit(id, { commands: lesson.commands }),
  ]) {
    await expect(write()).rejects.toThrow(/is forbidden/);
  }
  expect((await memory.list()).items.map(({ commands }) => commands)).toEqual([["apt-get clean"]]);
});

test("two wordings of one fix are one lesson", async () => {
  const memory = createMemory();
  await memory.put({ kind: "lesson", tasks: ["the disk is full"], commands: ["apt-get clean"] });
  const again = await memory.put({ kind: "lesson", tasks: ["/var has no room"], commands: ["apt-get  clean"] });
  expect(again.tasks).toEqual(["the disk is full", "/var has no room"]);
  expect(await titles(memory)).toHaveLength(1);
});

test("a pinned fact is not replaced by put", async () => {
  const memory = createMemory();
  await memory.put({ kind: "fact", text: "api port is 8080", pinned: true });
  await expect(memory.put({ kind: "fact", text: "api port is 9090" })).rejects.toMatchObject({ code: "conflict" });
  expect(await titles(memory)).toEqual(["api port is 8080"]);
});

test("lists a page at a time, newest first, and by kind", async () => {
  let time = Date.UTC(2026, 0, 1);
  const memory = createMemory({ now: () => (time += 1_000) });
  for (const name of ["api", "db", "cache"]) await memory.put({ kind: "fact", text: `${name} port is 80` });
  await memory.put({ kind: "lesson", tasks: ["the disk is full"], commands: ["apt-get clean"] });
  const first = await memory.list({ kind: "fact", limit: 2 });
  expect(first.items.map(({ subject }) => subject)).toEqual(["cache", "db"]);
  expect(await titles(memory, { kind: "fact", after: first.next })).toEqual(["api port is 80"]);
});

test("an edit is recalled, and what is forgotten leaves the store's files", async () => {
  const dir = mkdtempSync(join(tmpdir(), "evolver-memory-"));
  const store = jsonlStore(dir);
  onTestFinished(async () => {
    await store.close();
    rmSync(dir, { recursive: true });
  });
  const files = () => readdirSync(dir).map((name) => readFileSync(join(dir, name), "utf8"));
  const memory = createMemory({ store });
  const { id } = await memory.put({ kind: "lesson", tasks: ["the disk is full"], commands: ["apt-get clean"] });
  await memory.edit(id, { note: "Ask the wombat team first." });
  expect((await memory.recall({ query: "the disk is full" })).context).toContain("wombat");
  expect(files().join()).toContain("wombat");

  await memory.forget(id);
  expect((await memory.recall({ query: "the disk is full" })).context).toBe("");
  expect(await memory.isForgotten(id)).toBe(true);
  expect(files().join()).not.toContain("wombat");
});
