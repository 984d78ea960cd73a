import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { storeKit } from "@evolver/testing";
import { afterAll, describe, test } from "vitest";
import { jsonlStore, memoryStore } from "../../src/stores/index.ts";

describe("the in-memory store", () => {
  const places = new Map();
  const open = (place) => places.get(place) ?? places.set(place, memoryStore()).get(place);
  for (const { name, run } of storeKit(open)) test(name, run);
});

describe("the JSONL store", () => {
  const root = mkdtempSync(join(tmpdir(), "evolver-test-"));
  afterAll(() => rmSync(root, { recursive: true }));
  for (const { name, run } of storeKit((place) => jsonlStore(join(root, place)))) test(name, run);
});
