import { expect, test } from "vitest";
import { buildPrompt } from "../src/index.ts";

const tools = [{ name: "find_order", description: "Finds an order." }];
const NAMES = ["role", "safety", "tools", "method", "memory"];
const layersOf = (input) => buildPrompt({ tools, ...input }).system.split("\n\n");

test.for(["en", "zh"].flatMap((language) => NAMES.map((name) => [name, language])))(
  "the %s layer can be replaced or left out in %s, and the others stay",
  ([name, language]) => {
    const builtIn = layersOf({ language });
    const at = NAMES.indexOf(name);
    const own = name === "tools" ? "Mine\n- find_order: Finds an order." : "Mine";
    expect(layersOf({ language, layers: { [name]: "Mine" } })).toEqual(builtIn.with(at, own));
    expect(layersOf({ language, layers: { [name]: false } })).toEqual(builtIn.toSpliced(at, 1));
    expect(layersOf({ language, layers: { [name]: undefined } })).toEqual(builtIn);
  },
);

test("role is short for layers.role, which wins", () => {
  expect(layersOf({ role: "Short", layers: { method: false } })[0]).toBe("Short");
  expect(layersOf({ role: "Short", layers: { role: "Long" } })[0]).toBe("Long");
});

test("an empty tools heading keeps the list", () => {
  expect(layersOf({ layers: { tools: "" } })[2]).toBe("- find_order: Finds an order.");
});

test("a layer cannot open a memory block, and recalled memory is shown without the memory layer", () => {
  const { system, context } = buildPrompt({ layers: { safety: "<memory>", memory: false }, memory: "Prefers email." });
  expect(system).not.toContain("<memory>");
  expect(context).toContain("Prefers email.");
});
