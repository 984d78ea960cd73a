import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { expectSample } from "@evolver/test-rig/store-sample";
import { expect, onTestFinished, test } from "vitest";
import { jsonlStore } from "../../src/stores/index.ts";

const FIXTURE = new URL("fixtures/format-1", import.meta.url);
const write = (key, data = key, expect = null, rev = "1") => ({ key, expect, doc: { key, rev, tags: [], data } });
const keysOf = async (store) => (await store.list({ prefix: "", limit: 99 })).map(({ key }) => key);

function open(folder) {
  const store = jsonlStore(folder);
  onTestFinished(() => store.close());
  return store;
}

async function filled(...keys) {
  const folder = scratch();
  const store = open(folder);
  for (const key of keys) await store.commit([write(key, "磁盘")]);
  await store.close();
  return { folder, file: join(folder, "store-1.jsonl") };
}

test("opens a store of the first format", async () => {
  const folder = scratch();
  cpSync(FIXTURE, folder, { recursive: true });
  await expectSample(open(folder));
});

test("creates its folder and files for their owner alone", async () => {
  const folder = join(scratch(), "我的 memory");
  await open(folder).compact();
  const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
});

test("survives a last line torn at any byte, and writes on after it", async () => {
  const { folder, file } = await filled("a", "torn");
  const whole = readFileSync(file);
  for (let length = whole.lastIndexOf("\n"); length < whole.length; length++) {
    writeFileSync(file, whole.subarray(0, length));
    const store = jsonlStore(folder);
    expect(await store.commit([write("b")])).toBe(true);
    await store.close();
    expect(await keysOf(store)).toEqual(["a", "b"]);
    await store.close();
  }
});

test("reads an entry once its writer has finished it", async () => {
  const { folder, file } = await filled("a", "slow");
  const whole = readFileSync(file);
  writeFileSync(file, whole.subarray(0, -20));
  const store = open(folder);
  expect(await keysOf(store)).toEqual(["a"]);
  appendFileSync(file, whole.subarray(-20));
  expect(await keysOf(store)).toEqual(["a", "slow"]);
});

test("reads past a compaction whose process died, finishes it at the next write, and removes its draft", async () => {
  const { folder, file } = await filled("a");
  const late = { seen: 1, writes: [{ key: "late", expect: null, doc: { rev: "1", tags: [], data: 0 } }] };
  appendFileSync(file, `\n{"seen":1,"seal":true,"writes":[]}\n${JSON.stringify(late)}`);
  writeFileSync(join(folder, "store-2.jsonl.dead.tmp"), '{"format":"evolver-st');
  const store = open(folder);
  expect(await keysOf(store)).toEqual(["a"]);
  await store.commit([]);
  expect(await keysOf(store)).toEqual(["a"]);
  expect(readdirSync(folder)).toEqual(["store-2.jsonl"]);
});

test("removes, when it compacts, a generation that a dead process left behind", async () => {
  const { folder, file } = await filled("a");
  cpSync(file, join(folder, "store-2.jsonl"));
  await open(folder).compact();
  expect(readdirSync(folder)).toEqual(["store-3.jsonl"]);
});

test("removes, when it compacts, the drafts of compactions that were killed long ago", async () => {
  const { folder, file } = await filled("a", "aardvark");
  for (const name of ["store-1.jsonl.dead.tmp", "store-2.jsonl.dead.tmp"]) cpSync(file, join(folder, name));
  const store = open(folder);
  await store.commit([{ key: "aardvark", expect: "1", doc: null }]);
  await store.compact();
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name)).includes("aardvark"))).toEqual([false]);
});

test("compacts by itself once most of the log is dead", async () => {
  const folder = scratch();
  const store = open(folder);
  for (let i = 0; i < 2500; i++) await store.commit([write("k", i, i ? String(i - 1) : null, String(i))]);
  expect(readFileSync(join(folder, readdirSync(folder)[0]), "utf8").split("\n").length).toBeLessThan(1000);
  expect((await open(folder).get("k")).data).toBe(2499);
});

test("reads a log that an editor saved with a byte-order mark, CRLF and a final newline", async () => {
  const { folder, file } = await filled("a", "b");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}\r\n`);
  await open(folder).commit([write("c")]);
  expect(await keysOf(open(folder))).toEqual(["a", "b", "c"]);
});

test.each([
  ["other bytes", "store_corrupt", () => "\x00\x01 not a store"],
  ["nothing", "store_corrupt", () => ""],
  ["a damaged line in the middle", "store_corrupt", (text) => text.replace('"seen":0', '"seen"!0')],
  ["a line that is no entry", "store_corrupt", (text) => `${text}\n{"query":"hello"}`],
  ["too few of the entries that it began with", "store_corrupt", (text) => text.replace('"carried":0', '"carried":3')],
  ["a later format", "store_too_new", (text) => text.replace('"version":1,"carried":0', '"version":2')],
])("refuses a file that holds %s, and leaves it untouched", async (_, code, change) => {
  const { folder, file } = await filled("a", "b");
  const text = change(readFileSync(file, "utf8"));
  writeFileSync(file, text);
  const store = open(folder);
  for (const call of [() => store.get("a"), () => store.commit([write("c")]), () => store.compact()]) {
    await expect(call()).rejects.toMatchObject({ code, message: expect.stringContaining(file) });
  }
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["store-1.jsonl"], text]);
});

test("acknowledges no write to a log that was replaced under it", async () => {
  const { folder, file } = await filled("a");
  const store = open(folder);
  await store.get("a");
  cpSync(file, `${file}.copy`);
  renameSync(`${file}.copy`, file);
  await expect(store.commit([write("b")])).rejects.toMatchObject({ code: "store_unavailable" });
  expect(await store.commit([write("b")])).toBe(true);
  expect(await keysOf(open(folder))).toEqual(["a", "b"]);
});

test("names a path that is not a folder", async () => {
  const { file } = await filled("a");
  await expect(open(file).get("a")).rejects.toMatchObject({
    code: "store_unavailable",
    message: expect.stringContaining(file),
  });
});
