import assert from "node:assert/strict";
import type { Classifier, ClassifyInput, Label } from "@evolver/core";
import type { Check } from "./check.ts";

export interface ClassifierKitOptions {
  /** Every type that may be returned, the fallback included. */
  types?: readonly string[];
  /** Inputs with the type that must come first. */
  examples?: readonly (ClassifyInput & { type: string })[];
}

const INPUTS: Record<string, ClassifyInput> = {
  "an ordinary task": { query: "the web service will not start and the disk is full" },
  "a task with commands": { query: "tidy up", commands: ["df -h", "rm /tmp/old.log"] },
  "an empty query": { query: "" },
  "words that it cannot know": { query: "zxqv wrrl plonk" },
  "Chinese and mixed text": { query: "重启nginx后磁盘已满" },
  "odd characters": { query: "a\0b \ud83d (*[\\ 🙂" },
  "the names of Object's own members": { query: "constructor __proto__ toString", commands: ["constructor"] },
  "commands that do not parse": { query: "look", commands: ["", "echo 'open", "$(((("] },
  "a very long query": { query: "why is it slow ".repeat(5000) },
};

/** What every `Classifier` must do. `create` is called once for each check. */
export function classifierKit(
  create: () => Classifier | Promise<Classifier>,
  { types, examples = [] }: ClassifierKitOptions = {},
): Check[] {
  const classify = async (input: ClassifyInput): Promise<Label[]> => (await create()).classify(input);
  return [
    ...Object.entries(INPUTS).map(([what, input]) => ({
      name: `gives ranked labels for ${what}`,
      run: async (): Promise<void> => assertRanked(await classify(structuredClone(input)), types),
    })),
    {
      name: "leaves its input unchanged",
      async run(): Promise<void> {
        const input = { query: " Check It ", commands: ["uptime", "df -h"] };
        const before = structuredClone(input);
        await classify(input);
        assert.deepEqual(input, before);
      },
    },
    {
      name: "gives each caller labels of its own",
      async run(): Promise<void> {
        const classifier = await create();
        const labels = await classifier.classify({ query: "zxqv" });
        for (const label of labels) Reflect.set(label, "score", -1);
        assertRanked(await classifier.classify({ query: "zxqv" }), types);
      },
    },
    ...examples.map(({ type, ...input }) => ({
      name: `labels ${JSON.stringify(input.query)} as ${type}`,
      run: async (): Promise<void> => assert.equal((await classify(input))[0]?.type, type),
    })),
  ];
}

function assertRanked(labels: Label[], types?: readonly string[]): void {
  assert.ok(labels.length > 0, "There must be at least one label.");
  assert.equal(new Set(labels.map(({ type }) => type)).size, labels.length, "A type must not appear twice.");
  for (const [index, { type, score }] of labels.entries()) {
    assert.ok(typeof type === "string" && type !== "", "A label needs a type.");
    assert.ok(types?.includes(type) ?? true, `"${type}" is not in the taxonomy.`);
    assert.ok(score >= 0 && score <= 1, `The score ${score} is not from 0 to 1.`);
    assert.ok(score <= (labels[index - 1]?.score ?? 1), "The best label must come first.");
  }
}
