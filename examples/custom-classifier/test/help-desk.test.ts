import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { classifierKit } from "@evolver/testing";
import { expect, test } from "vitest";
import { classifier } from "../src/help-desk.ts";

const checks = classifierKit(() => classifier, {
  types: ["billing", "delivery", "account", "other"],
  examples: [
    { query: "the courier left INV-5521 unpaid", type: "billing" },
    { query: "I cannot sign in", type: "account" },
    { query: "the disk is full", type: "other" },
  ],
});
for (const { name, run } of checks) test(name, run);

test("the example files its runs under the shop's own types", async () => {
  const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--conditions=@evolver/source",
    "--import=tsx",
    main,
  ]);
  expect(stdout.trim().split("\n").sort()).toEqual(["billing 1", "delivery 2", "other 1"]);
});
