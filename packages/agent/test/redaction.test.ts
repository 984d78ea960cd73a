import { coded, reasonFields } from "@evolver/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createConversation } from "../src/index.ts";
import { call, lastSaid, notebook, play, redact, shell } from "./rig.ts";

const printing = (chunks) =>
  shell((_command, { onOutput }) => {
    for (const chunk of chunks) onOutput(chunk);
    return { output: chunks.join(""), ok: false, exitCode: 1 };
  });

async function liveText(chunks) {
  const { of } = await play([call("read a"), "ok"], { tools: [printing(chunks)], redact });
  return of("tool-output").reduce((text, event) => text + event.text, "");
}

test("a secret in output reaches no model, event, conversation or memory", async () => {
  const [memory, conversation] = [notebook(), createConversation()];
  const printer = printing(["key hun", "ter2\n"]);
  const tool = { ...printer, assess: () => ({ risk: "write", reasons: [], diff: "-hunter2" }) };
  const plugins = [{ name: "p", afterTool: (_call, result) => ({ ...result, output: `${result.output} hunter2` }) }];
  const options = { tools: [tool], plugins, memory, redact, approve: async () => ({ decision: "once" }) };
  const verify = { run: async () => ({ ok: false, output: "hunter2" }) };
  const { events, requests } = await play([call("write a"), "ok"], options, { conversation, verify });
  expect(lastSaid(requests[1])).toContain("key [REDACTED]");
  expect(JSON.stringify([events, requests, conversation, memory])).not.toContain("hunter2");
});

test("a secret in the task reaches the model and the tool, but no event or memory", async () => {
  const memory = notebook();
  const reply = { toolCalls: [{ name: "sh", input: { command: "read hunter2", password: "other" } }] };
  const { events, requests, ran } = await play([reply, "ok"], { memory, redact }, { query: "log in with hunter2" });
  expect([lastSaid(requests[0]), ran]).toEqual(["log in with hunter2", ["read hunter2"]]);
  expect(JSON.stringify([events, memory])).not.toMatch(/hunter2|other/);
});

test("live output is redacted as the whole would be, wherever it is cut", async () => {
  const text =
    "a hunter2 b\r\npassword:\n  s3cret\n10%\r20%\r-----BEGIN KEY-----\nAAAA\nBBBB\n-----END KEY-----\n中 hunter2";
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(text.length), { maxLength: 60, size: "max" }), async (cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b), text.length];
      expect(await liveText(edges.slice(1).map((edge, index) => text.slice(edges[index], edge)))).toBe(redact(text));
    }),
  );
});

test("the tail of a key is held back until its last line shows what it is", async () => {
  expect(await liveText(["a\n", `${"K".repeat(64)}\n`, "KK\n", "-----END KEY-----\n"])).toBe("a\n[REDACTED]\n");
});

test("a hash does not hold back the many short lines after it", async () => {
  const chunks = [`${"f".repeat(64)}\n`, ...Array(700).fill("1234\n".repeat(20))];
  expect(await liveText(chunks)).toBe(chunks.join(""));
});

test("live output arrives while the tool is still running", async () => {
  const { of } = await play([call("read a"), "ok"], { tools: [printing(["one\ntw", "o\n"])] });
  expect(of("tool-output").map((event) => event.text)).toEqual(["one\n", "two\n"]);
});

test.each(["x".repeat(9_000), "line\n".repeat(2_000)])(
  "a flood of live output stops with a note (%#)",
  async (chunk) => {
    const text = await liveText(Array(400).fill(chunk));
    expect(text.length).toBeLessThan(1.1e6);
    expect(text).toMatch(/live output stops here …\]\n$/);
  },
);

test("output that the redactor fails on is withheld", async () => {
  const fussy = (text) => (text.includes("ran") ? JSON.parse("{") : text);
  const { requests } = await play([call("read a"), "ok"], { redact: fussy });
  expect(lastSaid(requests[1])).toBe("[REDACTED]\n[exit code 0]");
});

test.for([
  [
    "in a param",
    coded("path_changed")`changes ${"/srv/hunter2"}`,
    { code: "path_changed", params: ["/srv/[REDACTED]"] },
  ],
  ["labelled only by the sentence", coded("path_changed")`sets password=${"k9z"}`, {}],
  ["that is a number", coded("path_changed")`sets password=${4711}`, {}],
] as const)("a secret %s is hidden in a reason's params as in its text", async ([, reason, rest]) => {
  const tool = { ...shell(), assess: () => ({ risk: "write", ...reasonFields([reason]) }) };
  const options = { tools: [tool], redact, approve: async () => ({ decision: "once" }) };
  const asked = await play([call("write a"), "ok"], options);
  const denied = await play([call("write a"), "ok"], { ...options, mode: "read-only" });
  const shown = { text: redact(reason.text), ...rest };
  expect(asked.of("tool-call")[0].assessment.reasonCodes).toEqual([shown]);
  expect(asked.of("approval-request")[0].request.assessment.reasonCodes).toEqual([shown]);
  expect(denied.of("decision")[0].reasonCodes.at(-1)).toEqual(shown);
});
