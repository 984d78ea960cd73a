import { classifierKit, scriptedLlm } from "@evolver/testing";
import { expect, test } from "vitest";
import { chainClassifiers, type Fallback, modelClassifier, ruleClassifier } from "../src/index.ts";

const rules = ruleClassifier();
const broken = () => modelClassifier({ llm: scriptedLlm([new Error("no route"), new Error("no route")]) });

async function run(classifiers: Parameters<typeof chainClassifiers>[0], query: string) {
  const fallbacks: Fallback[] = [];
  const [label] = await chainClassifiers(classifiers, { onFallback: (each) => fallbacks.push(each) }).classify({
    query,
  });
  return { type: label?.type, fallbacks };
}

for (const check of classifierKit(() => chainClassifiers([broken(), rules]))) test(check.name, check.run);

test("stops at the first classifier that is sure", async () => {
  expect(await run([rules, broken()], "disk full")).toEqual({ type: "disk", fallbacks: [] });
});

test("falls back after a fault, and says so", async () => {
  expect(await run([broken(), rules], "disk full")).toMatchObject({
    type: "disk",
    fallbacks: [{ index: 0, reason: "failed", message: "no route" }],
  });
});

test("passes on a task that the rules do not know", async () => {
  const model = modelClassifier({ llm: scriptedLlm(["performance"]) });
  expect(await run([rules, model], "like treacle")).toMatchObject({
    type: "performance",
    fallbacks: [{ index: 0, reason: "unsure" }],
  });
});

test("keeps an unsure answer when the rest fail", async () => {
  expect(await run([rules, broken()], "like treacle")).toMatchObject({
    type: "general",
    fallbacks: [{ reason: "unsure" }, { reason: "failed" }],
  });
});

test("throws when all fail", async () => {
  await expect(run([broken(), broken()], "a")).rejects.toThrow("no route");
});

test("does not fall back on abort", async () => {
  const controller = new AbortController();
  const aborting = {
    async classify(): Promise<never> {
      controller.abort();
      throw new Error("stopped");
    },
  };
  const labels = chainClassifiers([aborting, rules]).classify({ query: "disk" }, { signal: controller.signal });
  await expect(labels).rejects.toMatchObject({ code: "aborted" });
});
