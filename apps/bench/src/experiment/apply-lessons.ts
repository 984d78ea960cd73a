import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { applyLessonTool, applyRequest, createAgent } from "@evolver/agent";
import type { Evolver } from "@evolver/learn";
import { createSsh, sshTools } from "@evolver/tools-ssh";
import { incidentNamed } from "../gym/incidents/catalogue.ts";
import { reviewResult } from "../gym/operator.ts";
import { ensureImage } from "../gym/sandbox/image.ts";
import { type Scenario, scenarioOf } from "../gym/site/scenario.ts";
import type { Task } from "../gym/task.ts";
import { withTrial } from "../gym/trial.ts";
import { answerApproval } from "./approvals.ts";
import { recordNothing } from "./arms/arm.ts";
import { evolverMemory } from "./arms/evolver.ts";
import { type Result, readSettings } from "./results.ts";
import { incidentStream, type StreamEntry } from "./stream.ts";
import { taughtMemory } from "./teacher.ts";

/** What a task may name. */
const NAMES = ["app", "port", "job", "tool", "account", "tag"] as const satisfies (keyof Scenario)[];

type Verdict =
  "no lesson" | "not applicable" | "task lacks a value" | "changed nothing" | "fixed" | "changed, not fixed";

/**
 * The values that a person would read off the task. A slot gets the task's service, job or the like when that is what
 * it held in the earlier runs. On a look-alike the person is given every value, so that the lesson is really tried.
 */
function valuesFor(
  slots: { name: string; examples: string[] }[],
  entry: StreamEntry,
  earlier: Result[],
): Record<string, string> {
  const site = incidentNamed(entry.task.id).unwritten?.site;
  const now = scenarioOf(entry.seed ?? 0, site);
  const before = earlier.map(({ seed = 0 }) => scenarioOf(seed, site));
  return Object.fromEntries(
    slots.flatMap(({ name, examples }) => {
      const held = NAMES.find((key) => examples.some((value) => before.some((each) => String(each[key]) === value)));
      const value = held && String(now[held]);
      return value && (entry.meeting === "look-alike" || entry.task.query.includes(value)) ? [[name, value]] : [];
    }),
  );
}

function applyOnHost(evolver: Evolver, task: Task, id: string, values: Record<string, string>): Promise<Verdict> {
  return withTrial(ensureImage(), task, async (trial) => {
    const { hosts } = trial;
    const ssh = createSsh({ configFile: trial.sshConfig });
    const { recall, planLesson, ruledOut } = evolver;
    const agent = createAgent({
      tools: [...sshTools({ ssh, hosts }), applyLessonTool()],
      memory: {
        recall,
        planLesson,
        ruledOut,
        record: recordNothing,
      },
      approve: async (request) => (await answerApproval(trial, request)).answer,
    });
    try {
      let fixRan = false;
      for await (const event of agent.run({ ...applyRequest({ id, values }), hosts, labels: { site: task.site } })) {
        if (event.type !== "run-end") continue;
        fixRan = (event.episode.applied ?? []).some(({ result }) => result !== "unconfirmed" && result !== "refused");
      }
      if (!fixRan) return "changed nothing";
      return (await reviewResult(trial)).passed ? "fixed" : "changed, not fixed";
    } finally {
      await ssh.close();
    }
  });
}

/** Applies the first lesson that recall gives for the task. */
async function applyBest(
  evolver: Evolver,
  entry: StreamEntry,
  earlier: Result[],
): Promise<{ verdict: Verdict; why?: string }> {
  const { task } = entry;
  const place = { host: task.host.name, labels: { site: task.site } };
  const lesson = (await evolver.recall({ query: task.query, ...place })).items.find(({ kind }) => kind === "lesson");
  if (!lesson) return { verdict: "no lesson" };
  const record = await evolver.memory.get(lesson.id);
  const slots =
    record?.kind === "lesson"
      ? record.slots.map(({ name }) => ({
          name,
          examples: record.examples.flatMap(({ values }) => values[name] ?? []),
        }))
      : [];
  const values = valuesFor(slots, entry, earlier);
  const plan = await evolver.planLesson({ id: lesson.id, values, ...place });
  if (plan.status === "ready") return { verdict: await applyOnHost(evolver, task, lesson.id, values) };
  return { verdict: plan.status === "needs-values" ? "task lacks a value" : "not applicable", why: plan.message };
}

export interface Application {
  task: string;
  seed?: number;
  heldOut: boolean;
  lookAlike: boolean;
  verdict: Verdict;
  why?: string;
}

/** Applies the lessons of an experiment's Evolver to `rounds` new seeds of each incident and look-alike. */
export async function* applyLessons(folder: string, rounds: number): AsyncGenerator<Application> {
  const settings = readSettings(folder);
  const taught = taughtMemory(folder, "evolver");
  const copy = mkdtempSync(join(tmpdir(), "evolver-apply-"));
  cpSync(taught.memory, copy, { recursive: true });
  const memory = evolverMemory(copy, settings);
  const entries = Array.from({ length: rounds }, (_, round) =>
    incidentStream({ ...settings, rounds: 1, changedRounds: 0, seed: settings.seed + 1 + round }),
  ).flat(2);
  try {
    for (const entry of entries.filter(({ meeting }) => meeting !== "carried over")) {
      const { task, seed, heldOut, meeting } = entry;
      const base = incidentNamed(task.id).looksLike ?? task.id;
      const earlier = taught.results.filter((result) => result.task === base);
      const result = await applyBest(memory.evolver, entry, earlier);
      yield { task: task.id, seed, heldOut, lookAlike: meeting === "look-alike", ...result };
    }
  } finally {
    await memory.close?.();
    rmSync(copy, { recursive: true });
  }
}
