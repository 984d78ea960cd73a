import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { storeKit } from "@evolver/testing";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, describe, test } from "vitest";
import { sqliteStore } from "../src/index.ts";

describe("on a file", () => {
  const root = mkdtempSync(join(tmpdir(), "evolver-test-"));
  afterAll(() => rmSync(root, { recursive: true }));
  for (const { name, run } of storeKit((place) => sqliteStore(join(root, place)))) test(name, run);
});

describe("on the user's own client", () => {
  const clients = new Map();
  afterAll(() => {
    for (const client of clients.values()) client.close();
  });
  const open = (place) =>
    sqliteStore(clients.get(place) ?? clients.set(place, new DatabaseSync(":memory:")).get(place));
  for (const { name, run } of storeKit(open)) test(name, run);
});
