import { EvolverError, parseEpisode } from "@evolver/core";
import { scratch } from "@evolver/test-rig/scratch";
import { scriptedLlm } from "@evolver/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recentRuns, similarRuns } from "../src/experiment/baselines.ts";
import { renderChart } from "../src/experiment/chart.ts";
import { constrained } from "../src/experiment/constrained.ts";
import { mean, rate, rateDifference } from "../src/experiment/intervals.ts";
import { readResults } from "../src/experiment/results.ts";
import { runExperiment } from "../src/experiment/run.ts";
import { ARMS } from "../src/experiment/settings.ts";
import { incidentStream } from "../src/experiment/stream.ts";
import { summarise } from "../src/experiment/summary.ts";
import { renderTables } from "../src/experiment/table.ts";
import { RUNBOOK_INCIDENTS } from "../src/gym/incidents/catalogue.ts";
import { scenarioOf } from "../src/gym/site/scenario.ts";
import { canRunGym } from "./gym-support.ts";

const SETTINGS = {
  model: "openai:<scripted>",
  tasks: ["process-runaway"],
  sites: 1,
  rounds: 2,
  changedRounds: 0,
  seed: 4,
  steps: 4,
  primed: false,
  constrained: false,
  learnWithModel: false,
};

const outcomes = (solved, runs) => Array.from({ length: runs }, (_, index) => index < solved);
const near = (low, high) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });

describe("intervals", () => {
  test("match known values", () => {
    expect(rate(outcomes(81, 263))).toMatchObject(near(0.2553, 0.3662));
    expect(rate(outcomes(0, 20))).toMatchObject(near(0, 0.1611));
    expect(rateDifference(rate(outcomes(56, 70)), rate(outcomes(48, 80)))).toMatchObject(near(0.0524, 0.3339));
    expect(mean([1, 2, 3, 4, 5])).toMatchObject(near(1.037, 4.963));
    expect(mean(outcomes(10, 20).map(Number))).toMatchObject(near(0.26, 0.74));
  });
});

describe("the stream", () => {
  const plans = fc.record({
    tasks: fc.subarray(
      RUNBOOK_INCIDENTS.map(({ id }) => id),
      { minLength: 1, maxLength: 8 },
    ),
    sites: fc.integer({ min: 1, max: 3 }),
    rounds: fc.integer({ min: 1, max: 4 }),
    changedRounds: fc.nat(2),
    seed: fc.nat(99),
  });

  test("repeats no seed, keeps an incident at its site, and changes the site only when it says so", () => {
    fc.assert(
      fc.property(plans, (plan) => {
        const { entries } = incidentStream(plan);
        expect(new Set(entries.map(({ seed }) => seed)).size).toBe(entries.length);
        expect(new Set(entries.map(({ task }) => task.id + task.host.name)).size).toBe(plan.tasks.length);
        for (const { seed, meeting } of entries) expect(!!scenarioOf(seed).former).toBe(meeting === "changed site");
      }),
      { numRuns: 30 },
    );
  });

  test("brings a look-alike once, after its twin, and primes no memory with it", () => {
    const tasks = ["process-respawning", "process-runaway"];
    const { primers, entries } = incidentStream({ ...SETTINGS, tasks, primed: true });
    expect(primers.map(({ id }) => id)).toEqual(["process-runaway"]);
    expect(entries.map(({ meeting }) => meeting)).toEqual(["recurring", "recurring", "look-alike"]);
  });
});

describe("the other memories", () => {
  async function taught(memory, runs) {
    for (const [query, command, status = "success"] of runs) {
      await memory.learn(parseEpisode({ query, steps: [{ input: command, ok: true }], outcome: { status } }));
    }
    return async (query) => (await memory.recall({ query })).context.match(/(?<=^\$ ).*/gm);
  }

  test("recent shows the latest three of the type, solved ones first", async () => {
    const disk = ["a", "b", "c", "d"].map((command) => ["the disk is full", command]);
    const recall = await taught(recentRuns(), [...disk, ["disk full", "e", "failure"], ["install nginx", "f"]]);
    expect(await recall("no space left on the disk")).toEqual(["d", "c", "b"]);
  });

  test("similar shows the closest runs however they ended, in either language", async () => {
    const recall = await taught(similarRuns(), [
      ["mailer queue stuck", "a", "failure"],
      ["mailer down", "b"],
      ["磁盘满了", "c"],
    ]);
    expect(await recall("stuck mailer queue")).toEqual(["a", "b"]);
    expect(await recall("清理磁盘")).toEqual(["c"]);
  });
});

test("a constrained model's command becomes a tool call, unless it was cut off", async () => {
  const llm = constrained(scriptedLlm(['{"command": "df"}', '{"command": "rm -r /srv', '{"answer": "done"}']));
  const ask = () => llm.generate({ system: "", messages: [{ role: "user", content: "task" }] });
  expect(await ask()).toMatchObject({ stop: "tool", toolCalls: [{ name: "ssh_execute", input: { command: "df" } }] });
  expect(await ask()).toMatchObject({ stop: "length", toolCalls: [] });
  expect(await ask()).toMatchObject({ stop: "end", text: "done" });
});

test("a constrained model may answer only after a command that succeeded, and is not asked once it is out of steps", async () => {
  const offered = [];
  const llm = constrained({
    id: "spy",
    generate(request) {
      offered.push(request.json.schema.anyOf.flatMap(({ required }) => required));
      return scriptedLlm(['{"command": "df"}']).generate(request);
    },
  });
  const after = (isError) => ({ system: "", messages: [{ role: "tool", callId: "1", content: "", isError }] });
  await llm.generate({ system: "", messages: [{ role: "user", content: "task" }] });
  await llm.generate(after(true));
  await llm.generate(after(false));
  expect(await llm.generate({ ...after(false), toolChoice: "none" })).toMatchObject({ text: "not fixed" });
  expect(offered).toEqual([["command"], ["command"], ["command", "answer"]]);
});

test("a constrained model gets the runbook and the memory with its task", async () => {
  const generate = (request) =>
    scriptedLlm([JSON.stringify({ command: request.messages[0].content })]).generate(request);
  const request = { system: "", context: "<memory>", messages: [{ role: "user", content: "Start it." }] };
  const { toolCalls } = await constrained({ id: "echo", generate }).generate(request);
  expect(toolCalls[0].input.command).toMatch(/^<memory>.*Start it\.$/s);
});

describe.skipIf(!canRunGym())("an experiment", { timeout: 240_000 }, () => {
  const stream = incidentStream(SETTINGS);
  const [first, second] = stream.entries.map(({ task }) => task);

  /** Plumbing only: it fixes the first task, and does to the second what it is told. */
  function model(onSecond) {
    const asked = [];
    const generate = (request) => {
      const isFirst = request.messages[0].content.includes(first.query);
      asked.push(isFirst ? "first" : "second");
      const command = isFirst ? first.reference.join("; ") : onSecond();
      const step =
        request.messages.length > 1 ? "Fixed." : { toolCalls: [{ name: "ssh_execute", input: { command } }] };
      return scriptedLlm([step]).generate(request);
    };
    return { id: "scripted", generate, asked };
  }

  test("stops at an outage, resumes with its memories, and is scored by the check alone", async () => {
    expect(second.query).not.toBe(first.query);
    const experiment = { folder: scratch(), settings: SETTINGS, arms: ARMS, stream, parallel: 2 };
    const down = model(() => {
      throw new EvolverError("model_unavailable", "The server is down.");
    });
    await expect(runExperiment({ ...experiment, llm: down })).rejects.toThrow("to resume");
    expect(readResults(experiment.folder).results.map(({ passed, shown }) => [passed, shown])).toEqual(
      Array(4).fill([true, []]),
    );

    const idle = model(() => "uptime");
    await runExperiment({ ...experiment, llm: idle });
    expect(idle.asked).not.toContain("first");
    const { settings, results } = readResults(experiment.folder);
    const reminded = results.filter(({ shown }) => shown.join().includes("pkill -9")).map(({ arm }) => arm);
    expect(reminded).toEqual(["evolver", "recent", "similar"]);

    const summary = summarise(results);
    expect(summary.curve.map(({ arms }) => arms.map(({ solved }) => solved))).toEqual([
      [1, 1, 1, 1],
      [0, 0, 0, 0],
    ]);
    expect(renderTables(settings, summary)).toContain("| all | evolver | 1 of 2 | 50 (9 to 91) | 1.0 (1.0 to 1.0) |");
    expect(renderChart(settings, summary)).not.toMatch(/NaN|Infinity|<scripted>/);

    const changed = { ...experiment, settings: { ...SETTINGS, steps: 9 }, llm: idle };
    await expect(runExperiment(changed)).rejects.toThrow("differs in steps");
  });
});
