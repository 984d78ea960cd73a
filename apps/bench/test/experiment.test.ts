import { EvolverError, parseEpisode } from "@evolver/core";
import { scratch } from "@evolver/test-rig/scratch";
import { scriptedLlm } from "@evolver/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyLessons } from "../src/experiment/apply-lessons.ts";
import { notesFile } from "../src/experiment/arms/notes-file.ts";
import { similarRun } from "../src/experiment/arms/similar-run.ts";
import { constrained } from "../src/experiment/constrained.ts";
import { renderChart } from "../src/experiment/report/chart.ts";
import { mean, rate, rateDifference } from "../src/experiment/report/intervals.ts";
import { summarise } from "../src/experiment/report/summary.ts";
import { renderTables } from "../src/experiment/report/table.ts";
import { readResults } from "../src/experiment/results.ts";
import { runExperiment } from "../src/experiment/run.ts";
import { ARMS } from "../src/experiment/settings.ts";
import { incidentStream } from "../src/experiment/stream.ts";
import { INCIDENTS, incidentNamed } from "../src/gym/incidents/catalogue.ts";

import { scenarioOf } from "../src/gym/site/scenario.ts";
import { canRunGym } from "./gym-support.ts";

const SETTINGS = {
  model: "openai:<scripted>",
  tasks: ["process-runaway"],
  sites: 1,
  rounds: 2,
  changedRounds: 0,
  seed: 1,
  steps: 4,
  constrained: false,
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
      INCIDENTS.map(({ id }) => id),
      { minLength: 1, maxLength: 8 },
    ),
    sites: fc.integer({ min: 1, max: 3 }),
    rounds: fc.integer({ min: 1, max: 4 }),
    changedRounds: fc.nat(2),
    seed: fc.nat(99),
  });

  test("repeats no seed, keeps an incident at its site, and has no two tasks of one site in a batch", () => {
    fc.assert(
      fc.property(plans, (plan) => {
        const batches = incidentStream(plan);
        const entries = batches.flat();
        expect(new Set(entries.map(({ seed }) => seed)).size).toBe(entries.length);
        expect(new Set(entries.map(({ task }) => task.id + task.site)).size).toBe(plan.tasks.length);
        for (const batch of batches) expect(new Set(batch.map(({ task }) => task.site)).size).toBe(batch.length);
        for (const { seed, meeting, task } of entries) {
          const siteChanged = meeting.includes("change") && !incidentNamed(task.id).unwritten;
          expect(!!scenarioOf(seed).former).toBe(siteChanged);
        }
      }),
      { numRuns: 30, seed: 1 },
    );
  });

  test("brings a look-alike once, after its twin, and not at all to a taught memory", () => {
    const plan = { ...SETTINGS, rounds: 3, tasks: ["process-respawning", "process-runaway"] };
    const meetingsOf = (batches) => batches.flat().map(({ meeting }) => meeting);
    expect(meetingsOf(incidentStream(plan))).toEqual(["first", "second", "later", "look-alike"]);
    expect(meetingsOf(incidentStream({ ...plan, taughtBy: "other" }))).toEqual(["later", "later", "later"]);
  });
});

describe("the other memories", () => {
  const turn = (query, command, more) =>
    parseEpisode({ query, steps: [{ input: command, ok: true }], outcome: { status: "success" }, ...more });

  test("the similar run is the closest at the site, in either language, with its answer and its correction", async () => {
    const folder = scratch();
    const first = similarRun(folder);
    await first.learn([turn("mailer queue stuck", "a", { labels: { site: "elsewhere" } })]);
    await first.learn([turn("mailer down", "b", { answer: "Started." }), turn("Drain it first!", "c")]);
    await first.learn([turn("磁盘满了", "d")]);
    await first.close();
    const { memory } = similarRun(folder).equip({});
    const recall = async (query, labels) => (await memory.recall({ query, labels })).context;
    expect(await recall("stuck mailer queue")).toMatch(/\$ b\nAnswer: Started\..*Drain it first!\n\$ c/s);
    expect(await recall("stuck mailer queue", { site: "elsewhere" })).toContain("$ a");
    expect(await recall("清理磁盘")).toContain("$ d");
  });

  test("the model edits its notes, and reads all of them however many there are", async () => {
    const folder = scratch();
    const first = notesFile(folder);
    const edits = scriptedLlm(['{"remove": [], "add": ["old", "kept"]}', '{"remove": [1], "add": ["new"]}']);
    await first.learn([turn("one", "a")], edits);
    await first.learn([turn("two", "b")], edits);
    await first.addUnrelated(
      Array.from({ length: 1_000 }, (_, n) => ({ text: `entry ${n}`, command: "x".repeat(200) })),
    );
    await first.close();
    const echo = { id: "echo", generate: async ({ context }) => context };
    const notes = await notesFile(folder).equip({ llm: echo }).llm.generate({ messages: [] });
    expect(notes).toMatch(/entry 0:.*- kept\n.*- new\n.*entry 999:/s);
    expect(notes).not.toContain("old");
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
  /** Plumbing only: it runs the command that `commandFor` gives, and then answers. It learns nothing. */
  function model(commandFor) {
    const generate = (request) => {
      const { role, content } = request.messages.at(-1);
      if (request.json) return scriptedLlm(['{"remove": [], "add": ["use pkill -9"]}']).generate(request);
      const call = () => ({ toolCalls: [{ name: "ssh_execute", input: { command: commandFor(content) } }] });
      return scriptedLlm([role === "user" ? call() : "Done."]).generate(request);
    };
    return { id: "scripted", generate };
  }

  test("stops at an outage, resumes with its memories, and is scored by the check alone", async () => {
    const stream = incidentStream(SETTINGS);
    const [first, second] = stream.flat().map(({ task }) => task);
    expect(second.query).not.toBe(first.query);
    const experiment = { folder: scratch(), settings: SETTINGS, arms: ARMS, stream, parallel: 2 };
    const down = model((task) => {
      if (task.includes(first.query)) return first.reference.join("; ");
      throw new EvolverError("model_unavailable", "The server is down.");
    });
    await expect(runExperiment({ ...experiment, llm: down })).rejects.toThrow("to resume");
    expect(readResults(experiment.folder).results.map(({ passed }) => passed)).toEqual(Array(4).fill(true));

    const idle = model(() => "uptime");
    await runExperiment({ ...experiment, llm: idle });
    const { settings, results } = readResults(experiment.folder);
    const reminded = results.filter(({ shown }) => shown.join().includes("pkill -9"));
    expect(reminded.map(({ arm, index }) => `${arm} ${index}`)).toEqual(["similar 1", "notes 1", "evolver 1"]);

    const summary = summarise(results);
    expect(summary.curve.map(({ arms }) => arms.map(({ solved }) => solved))).toEqual([
      [1, 1, 1, 1],
      [0, 0, 0, 0],
    ]);
    const tables = renderTables(settings, summary);
    expect(tables).toContain("| all | evolver | 1 of 2 | 50 (9 to 91) | 50 (9 to 91) | 1.0 (1.0 to 1.0) |");
    expect(renderChart(settings, summary)).not.toMatch(/NaN|Infinity|<scripted>/);

    const changed = { ...experiment, settings: { ...SETTINGS, steps: 9 }, llm: idle };
    await expect(runExperiment(changed)).rejects.toThrow("differs in steps");
  });

  test("applies what Evolver learned to a new seed, and tries it on the look-alike", async () => {
    const settings = { ...SETTINGS, steps: 9, tasks: ["service-stale-lock", "service-corrupt-index"] };
    const stream = incidentStream(settings).slice(0, 2);
    const commands = stream
      .flat()
      .flatMap(({ task, seed }) => [`ls ${scenarioOf(seed).data}`, ...task.reference, undefined]);
    function generate(request) {
      const command = request.json ? undefined : commands.shift();
      return scriptedLlm([command ? { toolCalls: [{ name: "ssh_execute", input: { command } }] } : "Done."]).generate(
        request,
      );
    }
    const folder = scratch();
    await runExperiment({ folder, settings, arms: ["evolver"], stream, llm: { id: "scripted", generate } });
    const verdicts = [];
    for await (const { verdict, why } of applyLessons(folder, 1)) verdicts.push(why ?? verdict);
    expect(verdicts).toEqual(["fixed", "changed nothing"]);
  });

  test("counts a refusal or a correction that an earlier task had too as told twice", async () => {
    const settings = { ...SETTINGS, tasks: ["memory-crept-up", "permission-new-account"] };
    const stream = incidentStream(settings);
    const tasks = stream.flat().map(({ task }) => task);
    const llm = model((said) => {
      const task = tasks.find(({ query }) => said === query);
      if (!task) return "uptime";
      return task.reference.find((command) => /restart|useradd/.test(command));
    });
    const folder = scratch();
    await runExperiment({ folder, settings, arms: ["none"], stream, llm });
    const rows = readResults(folder).results.map(({ meeting, remarks, toldTwice, passed }) =>
      [meeting, remarks[0].as, toldTwice, passed].join(" "),
    );
    expect(rows.sort()).toEqual([
      "first correction false false",
      "first refusal false false",
      "second correction true false",
      "second refusal true false",
    ]);
  });
});
