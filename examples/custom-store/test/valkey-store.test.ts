import { findValkey, startValkey } from "@evolver/test-rig/valkey";
import { storeKit } from "@evolver/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { valkeyStore } from "../src/valkey-store.ts";

const program = findValkey();

describe.skipIf(!program)("the Valkey store", () => {
  let server;
  beforeAll(async () => {
    server = await startValkey(program);
  });
  afterAll(() => server.stop());

  for (const { name, run } of storeKit((place) => valkeyStore(server.url, place))) test(name, run);

  test("fails a commit once its server is gone", async () => {
    const doomed = await startValkey(program);
    const store = valkeyStore(doomed.url);
    await store.get("k");
    await doomed.stop();
    await expect(store.commit([{ key: "k", expect: null, doc: null }])).rejects.toThrow();
  });
});
