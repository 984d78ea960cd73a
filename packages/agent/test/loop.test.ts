import { setTimeout as sleep } from "node:timers/promises";
import { EvolverError, parseEpisode } from "@evolver/core";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createAgent } from "../src/index.ts";
import { call, collect, lastSaid, never, notebook, play, shell } from "./rig.ts";

const untilStopped = (_command, { signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve({ output: "partial", ok: false })));

function holdTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
}

describe("a run", () => {
  test("reports each stage in order, and its episode", async () => {
    const memory = notebook();
    const usage = { inputTokens: 100, outputTokens: 10, cachedTokens: 40 };
    const script = [
      { ...call("read df"), text: "Looking.", usage },
      { text: "Fine.", usage },
    ];
    const { events, end, requests } = await play(script, { memory }, { channel: "cli" });
    expect(events.map((event) => event.type).join(" ")).toBe(
      "run-start text tool-call decision tool-result text run-end",
    );
    expect(lastSaid(requests[1])).toBe("ran read df\n[exit code 0]");
    expect(end).toMatchObject({ stop: "answered", answer: "Fine.", recorded: true });
    expect(end.usage).toEqual({ inputTokens: 200, outputTokens: 20, cachedTokens: 80 });
    expect(memory.episodes).toEqual([end.episode]);
    expect(end.episode).toMatchObject({
      id: events[0].runId,
      channel: "cli",
      usage: end.usage,
      steps: [{ tool: "sh", input: { command: "read df" }, ok: true, exitCode: 0, host: "web-1" }],
    });
    expect(JSON.parse(JSON.stringify(events))).toEqual(events);
  });

  test("names every host to the model, and records where each step ran", async () => {
    const elsewhere = { toolCalls: [{ name: "sh", input: { command: "read df", host: "db" } }] };
    const request = { host: undefined, hosts: ["web-1", "db"] };
    const { end, requests } = await play([call("read df"), elsewhere, "ok"], {}, request);
    expect(requests[0].context).toMatch(/"web-1"\n.*"db"/);
    expect([end.episode.host, ...end.episode.steps.map((step) => step.host)]).toEqual(["web-1", "web-1", "db"]);
  });

  test("speaks the task's language", async () => {
    const { requests } = await play([call("write x"), "好"], {}, { query: "磁盘满了" });
    expect(requests[0].system).toContain("# 安全");
    expect(lastSaid(requests[1])).toContain("需要批准");
  });

  test("shows the model its malformed calls, and runs none of them", async () => {
    const deep = JSON.parse(`${'{"a":'.repeat(100)}1${"}".repeat(100)}`);
    const toolCalls = [
      { name: "nope", input: {} },
      { name: "sh", input: '{"command": "rea' },
      { name: "sh", input: { command: 7 } },
      { name: "sh", input: { command: "read df", deep } },
    ];
    const { requests, ran, end } = await play([{ toolCalls }, "sorry"]);
    expect(requests[1].messages.slice(2).map((message) => message.content)).toEqual([
      'There is no tool "nope". There are: sh.',
      expect.stringContaining("JSON object"),
      expect.stringContaining("command: "),
      expect.stringContaining("nests over"),
    ]);
    expect([ran, end.episode.steps]).toEqual([[], []]);
  });

  test("tells both the model and the operator of an unreachable host", async () => {
    const tool = shell(() => Promise.reject(new EvolverError("host_unreachable", "web-1 does not answer")));
    const { requests, of } = await play([call("read df"), "It is down."], { tools: [tool] });
    expect(lastSaid(requests[1])).toBe("web-1 does not answer\n[failed]");
    expect(of("warning")).toMatchObject([{ code: "host_unreachable" }]);
  });

  test("cuts huge output before the model sees it", async () => {
    const tool = shell(() => ({ output: `head${"x".repeat(5e6)}tail`, ok: true }));
    const { requests } = await play([call("read big"), "ok"], { tools: [tool] });
    expect(lastSaid(requests[1])).toMatch(/^headx{1000,16000}\n.*dropped.*\nx{1000,16000}tail$/);
  });

  test("does not run a call from a reply that was cut off, even if the provider returns it", async () => {
    const tool = shell();
    const inner = scriptedLlm([call("write rm /srv"), "Done."]);
    const generate = async (request) => {
      const reply = await inner.generate(request);
      return reply.stop === "tool" ? { ...reply, stop: "length" } : reply;
    };
    const { end } = await collect(
      createAgent({ llm: { id: "cut", generate }, tools: [tool], mode: "auto" }).run({ query: "tidy" }),
    );
    expect(tool.ran).toEqual([]);
    expect(lastSaid(inner.requests[1])).toContain("cut off");
    expect(end.answer).toBe("Done.");
  });

  test("gives up on a model whose replies stay unusable", async () => {
    const { end } = await play([{ text: "a", stop: "length" }, "", ""]);
    expect(end).toMatchObject({ stop: "error", error: { code: "model_bad_reply" } });
  });

  test("ends on a refusal", async () => {
    expect((await play([{ text: "No.", stop: "refusal" }])).end).toMatchObject({ stop: "refusal", answer: "No." });
  });

  test("ends with the model's fault, and is recorded only if it had done something", async () => {
    const fault = new EvolverError("model_auth", "Set the key.");
    const early = await play([fault], { memory: notebook() });
    const late = await play([call("read df"), fault], { memory: notebook() });
    expect(early.end).toMatchObject({ stop: "error", recorded: false, error: { code: "model_auth" } });
    expect(late.end).toMatchObject({ stop: "error", recorded: true, outcome: { status: "unknown" } });
  });

  test("is refused at once when it is malformed, as are senseless options", () => {
    const llm = scriptedLlm([]);
    expect(() => createAgent({ llm }).run({ query: " " })).toThrow(/query: is empty/);
    expect(() => createAgent({ llm, mode: "yolo" })).toThrow(/mode/);
    expect(() => createAgent({ llm, budget: { step: 3 } })).toThrow(/step/);
    expect(() => createAgent({ llm, tools: [shell()], plugins: [{ name: "p", tools: [shell()] }] })).toThrow(/Two/);
  });
});

describe("the outcome", () => {
  test("is unknown when the model merely says that it worked", async () => {
    expect((await play(["All fixed!"])).end.outcome.status).toBe("unknown");
  });

  test.each([
    [true, "success"],
    [false, "failure"],
  ])("is the verifier's (%s)", async (ok, status) => {
    const verify = { command: "curl -f localhost", run: async () => ({ ok, output: "body" }) };
    const { end, of, requests } = await play(["All fixed!"], {}, { verify });
    expect(end.episode).toMatchObject({ outcome: { status, source: "verifier" }, check: "curl -f localhost" });
    expect(of("verify")).toMatchObject([{ ok, output: "body" }]);
    expect(JSON.stringify(requests)).not.toContain("curl");
  });

  test("is unknown when the check could not be made", async () => {
    const { end, of } = await play(
      ["ok"],
      {},
      { verify: { command: "x", run: () => Promise.reject(new Error("lost")) } },
    );
    expect([end.outcome.status, end.episode.check]).toEqual(["unknown", undefined]);
    expect(of("warning")).toMatchObject([{ code: "verify_failed" }]);
  });
});

describe("a limit", () => {
  test("on steps skips the calls past it, and ends in a summary and the check", async () => {
    const verify = { run: async () => ({ ok: true }) };
    const script = [call("read a", "read b", "read c"), "Found a and b."];
    const { end, ran, requests } = await play(script, { budget: { steps: 2 } }, { verify });
    expect(ran).toEqual(["read a", "read b"]);
    expect(requests[1]).toMatchObject({ toolChoice: "none", tools: requests[0].tools });
    expect(end).toMatchObject({ stop: "steps", answer: "Found a and b.", outcome: { status: "success" } });
  });

  test("on tokens ends in a summary", async () => {
    const usage = { inputTokens: 300, outputTokens: 10 };
    const script = [{ ...call("read a"), usage }, { ...call("read b"), usage }, "So far."];
    const { end, ran } = await play(script, { budget: { tokens: 500 } });
    expect([end.stop, end.answer, ran.length]).toEqual(["tokens", "So far.", 2]);
  });

  test("on time stops the running tool, and ends in a summary", async () => {
    holdTime();
    const tool = shell((command, context) => {
      setImmediate(() => vi.advanceTimersToNextTimer());
      return untilStopped(command, context);
    });
    const { end } = await play([call("read slow"), "It hung."], { tools: [tool] });
    expect(end).toMatchObject({ stop: "time", answer: "It hung." });
    expect(end.episode.steps[0].output).toMatch(/^partial\n.*Interrupted/);
  });

  test("on time leaves behind a tool that will not stop", async () => {
    holdTime();
    const tool = shell(() => {
      setImmediate(() => vi.advanceTimersByTime(3_600_000));
      return never();
    });
    const { end } = await play([call("read stuck"), "It hung."], { tools: [tool] });
    expect(end).toMatchObject({ stop: "time", episode: { steps: [{ ok: false }] } });
  });

  test("on time stops a model that never answers", async () => {
    const agent = createAgent({ llm: { id: "mute", generate: never }, budget: { timeMs: 30 } });
    const { end } = await collect(agent.run({ query: "hello" }));
    expect(end).toMatchObject({ stop: "time", answer: expect.stringContaining("No step was run") });
  });

  test("on time does not count the wait for an approval", async () => {
    holdTime();
    const approve = async () => {
      vi.advanceTimersByTime(3_600_000);
      return { decision: "once" };
    };
    const { end } = await play([call("write x"), "ok"], { approve });
    expect(end.stop).toBe("answered");
  });

  test.each([
    ["fails", new EvolverError("model_unavailable", "down")],
    ["calls a tool anyway", call("read b")],
  ])("lists the steps itself when the model %s", async (_how, reply) => {
    const { end, ran } = await play([call("read a"), reply], { budget: { steps: 1 } });
    expect(end.answer).toContain("✓ read a → ran read a");
    expect(ran).toEqual(["read a"]);
  });
});

describe("going in circles", () => {
  test("stops hard after A, B, A, B, with what was found", async () => {
    const { end } = await play([call("read a"), call("read b"), call("read a"), call("read b"), "Found a, b."]);
    expect(end).toMatchObject({ stop: "loop", answer: "Found a, b." });
  });

  test("earns a hint at the second same call, and a stop at the third", async () => {
    const { end, requests } = await play([call("write a"), call("write a"), call("write a"), "Stuck."]);
    expect(lastSaid(requests[2])).toContain("same call before");
    expect(end.stop).toBe("loop");
  });

  test("is not polling that sees progress", async () => {
    let percent = 0;
    const tool = shell(() => ({ output: `${percent++}%`, ok: true }));
    const { end } = await play([...Array(6).fill(call("read progress")), "Done."], { tools: [tool] });
    expect(end.stop).toBe("answered");
  });
});

describe("an interrupted run", () => {
  const verify = { run: async () => ({ ok: true }) };

  test("is recorded with its steps and an unknown outcome", async () => {
    const controller = new AbortController();
    const memory = notebook();
    const tool = shell((command, context) => {
      setImmediate(() => controller.abort());
      return untilStopped(command, context);
    });
    const request = { signal: controller.signal, verify };
    const { end, ran } = await play([call("read a", "read b")], { tools: [tool], memory }, request);
    expect(end).toMatchObject({ stop: "aborted", recorded: true });
    expect(ran).toEqual(["read a"]);
    expect(memory.episodes).toMatchObject([{ outcome: { status: "unknown" }, steps: [{ ok: false }] }]);
  });

  test.each(["run-start", "tool-call", "decision"])("runs nothing once the consumer leaves at %s", async (type) => {
    const [memory, tool] = [notebook(), shell()];
    const agent = createAgent({ llm: scriptedLlm([call("write a"), "ok"]), tools: [tool], memory, mode: "auto" });
    for await (const event of agent.run({ query: "fix it", verify })) {
      if (event.type !== type) continue;
      await sleep(20);
      break;
    }
    expect(tool.ran).toEqual([]);
    expect(memory.episodes).toMatchObject([{ outcome: { status: "unknown" }, steps: [] }]);
  });

  test("is recorded when the consumer leaves while waiting for an event", async () => {
    const memory = notebook();
    const events = createAgent({ llm: { id: "mute", generate: never }, memory })
      .run({ query: "fix it" })
      [Symbol.asyncIterator]();
    await events.next();
    const waiting = events.next();
    await events.return();
    await waiting;
    expect(memory.episodes).toHaveLength(1);
  });

  test("teaches no preference when it was waiting for an approval", async () => {
    const controller = new AbortController();
    const approve = async () => {
      controller.abort();
      return { decision: "refuse" };
    };
    const { end } = await play([call("write a")], { approve }, { signal: controller.signal });
    expect(parseEpisode(end.episode).steps).toEqual([]);
    expect(end.stop).toBe("aborted");
  });
});
