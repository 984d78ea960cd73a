import { classifierKit } from "@evolver/testing";
import { expect, test } from "vitest";
import { countTickets } from "../src/count-tickets.ts";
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
  const tickets = ["I was charged twice", "Any news of SHP-20417?", "我的快递还没到", "Who is in charge there?"];
  expect(await countTickets(tickets)).toEqual({ billing: 1, delivery: 2, other: 1 });
});
