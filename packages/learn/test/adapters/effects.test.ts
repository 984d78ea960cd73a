import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { episodeFromMessages, observeStream } from "../../src/adapters/index.ts";
import { createEvolver } from "../../src/index.ts";

const exchange = (id, name) => [
  { role: "assistant", tool_calls: [{ id, type: "function", function: { name, arguments: '{"order": "A-1"}' } }] },
  { role: "tool", tool_call_id: id, content: "done" },
];

test("labels and effects reach the stored episode, and a read stays out of the fix", async () => {
  const messages = [
    { role: "user", content: "refund my order" },
    ...exchange("1", "audit"),
    ...exchange("2", "refund"),
  ];
  const evolver = createEvolver();
  const { id } = await evolver.record(
    episodeFromMessages(messages, {
      labels: { user: "ada" },
      effectOf: ({ tool }) => (tool === "audit" ? "read" : undefined),
      outcome: { status: "success", source: "verifier" },
    }),
  );
  await evolver.drain();
  const { episode } = await evolver.episodes.get(id);
  expect([episode.labels, episode.steps.map(({ effect }) => effect)]).toEqual([{ user: "ada" }, ["read", undefined]]);
  const { items } = await evolver.memory.list({ kind: "lesson" });
  expect(items).toMatchObject([{ commands: ['refund {"order":"{{order}}"}'] }]);
});

test("a stream's own word on a call comes before the option's", async () => {
  const events = [
    { type: "call", id: "1", tool: "a", input: {}, effect: "read" },
    { type: "call", id: "2", tool: "b", input: {} },
    { type: "result", id: "2", ok: true },
    { type: "result", id: "1", ok: true },
    { type: "finish" },
  ];
  const stream = Readable.from(events.map((event) => `data: ${JSON.stringify(event)}\n\n`));
  const options = {
    query: "q",
    labels: { role: "web" },
    effectOf: () => "change",
    mapper: ({ data }) => [JSON.parse(data)],
  };
  expect(await Readable.from(observeStream(stream, options)).toArray()).toMatchObject([
    {
      labels: { role: "web" },
      steps: [
        { tool: "b", effect: "change" },
        { tool: "a", effect: "read" },
      ],
    },
  ]);
});
