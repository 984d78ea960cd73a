import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { scratch } from "@evolver/test-rig/scratch";
import { findValkey, startValkey } from "@evolver/test-rig/valkey";
import { storeKit } from "@evolver/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { valkeyStore } from "../src/valkey-store.ts";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/evolver.js", import.meta.url));
const CONFIG = fileURLToPath(new URL("../dist/config.mjs", import.meta.url));
const program = findValkey();

describe.skipIf(!program)("the Valkey store", () => {
  let server;
  beforeAll(async () => {
    server = await startValkey(program);
  });
  afterAll(() => server.stop());

  // The kit would report its checks of `search` and `compact` as skipped. The next test shows that they do not apply.
  const checks = storeKit((place) => valkeyStore(server.url, place));
  for (const { name, run } of checks.filter(({ needs }) => !needs)) test(name, run);

  test("has none of the optional methods whose checks are left out", async () => {
    const store = valkeyStore(server.url);
    expect(checks.filter(({ needs }) => needs && needs in store)).toEqual([]);
    await store.close();
  });

  test("fails a commit once its server is gone", async () => {
    const doomed = await startValkey(program);
    const store = valkeyStore(doomed.url);
    await store.get("k");
    await doomed.stop();
    await expect(store.commit([{ key: "k", expect: null, doc: null }])).rejects.toMatchObject({
      code: "store_unavailable",
    });
  });

  test("is what the built CLI learns into and recalls from, given --config", { timeout: 180_000 }, async () => {
    const home = scratch();
    const env = { PATH: process.env.PATH, HOME: home, VALKEY_URL: server.url };
    const evolver = (...args) =>
      promisify(execFile)(process.execPath, [CLI, ...args, "--config", CONFIG, "--json"], { env });
    const steps = [{ tool: "shell", input: { command: "rm /run/nginx.pid" }, output: "", exitCode: 0 }];
    const episode = { query: "nginx has a stale pid file", steps, outcome: { status: "success", source: "verifier" } };
    writeFileSync(join(home, "episodes.jsonl"), JSON.stringify(episode));

    await evolver("learn", join(home, "episodes.jsonl"));
    const { items } = JSON.parse((await evolver("recall", "stale nginx pid file")).stdout);
    expect(items[0].commands).toEqual(["rm /run/nginx.pid"]);
    const store = valkeyStore(server.url);
    expect(JSON.stringify(await store.list({ prefix: "", limit: 100 }))).toContain(items[0].id);
    await store.close();
  });
});
