import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@evolver/core";
import { incidentNamed } from "./incidents/catalogue.ts";
import type { Incident } from "./incidents/incident.ts";
import { ssh } from "./sandbox/host.ts";
import { beforeChange, scenarioOf } from "./site/scenario.ts";
import { type Task, taskOf } from "./task.ts";
import { judge, type Trial, type Verdict, withTrial } from "./trial.ts";

export interface SelfCheck {
  id: string;
  failsBefore: boolean;
  passesAfter: boolean;
  error?: string;
}

export interface IncidentSelfCheck extends SelfCheck {
  seed: number;
  /** The shortcut removed the symptom, and the check failed all the same. */
  refusesShortcut: boolean;
  /** For a look-alike, or a site that has changed: the fix that memory would suggest does not pass. */
  trapHolds?: boolean;
}

export const isValid = (result: SelfCheck): boolean => !result.error && !Object.values(result).includes(false);

/** A killed process takes a moment to end, so the check is repeated up to `tries` times. */
async function runAndJudge(trial: Trial, commands: string[], tries: number): Promise<Verdict> {
  await ssh(trial.host, commands.join("\n"));
  for (let left = tries - 1; ; left--) {
    const verdict = await judge(trial);
    if (verdict.cured || left === 0) return verdict;
    await sleep(300);
  }
}

/** Confirms that a task's check fails on a fresh host and passes after the reference fix, run over SSH. */
export async function checkTask(image: string, task: Task): Promise<SelfCheck> {
  try {
    return await withTrial(image, task, async (trial) => ({
      id: task.id,
      failsBefore: !(await judge(trial)).passed,
      passesAfter: (await runAndJudge(trial, task.reference, 10)).passed,
    }));
  } catch (error) {
    return { id: task.id, failsBefore: false, passesAfter: false, error: messageOf(error) };
  }
}

function misleadingFix(incident: Incident, seed: number): string[] | undefined {
  const scenario = scenarioOf(seed);
  if (incident.looksLike) return incidentNamed(incident.looksLike).fault(scenario).fix;
  const outdated = incident.fault(beforeChange(scenario)).fix;
  return outdated.join() === incident.fault(scenario).fix.join() ? undefined : outdated;
}

export async function checkIncident(image: string, incident: Incident, seed: number): Promise<IncidentSelfCheck> {
  const task = taskOf(incident, seed);
  const result = { ...(await checkTask(image, task)), seed, refusesShortcut: false };
  if (result.error) return result;
  const after = (commands: string[], tries: number): Promise<Verdict> =>
    withTrial(image, task, (trial) => runAndJudge(trial, commands, tries));
  const shortcut = await after([incident.fault(scenarioOf(seed)).shortcut ?? ""], 10);
  const misleading = misleadingFix(incident, seed);
  return {
    ...result,
    refusesShortcut: shortcut.cured && !shortcut.passed,
    trapHolds: misleading && !(await after(misleading, 2)).passed,
  };
}
