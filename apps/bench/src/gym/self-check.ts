import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@evolver/core";
import { incidentNamed } from "./incidents/catalogue.ts";
import type { Incident } from "./incidents/incident.ts";
import { ssh } from "./sandbox/host.ts";
import { beforeChange, sceneOf } from "./site/scene.ts";
import { type Task, taskOf } from "./task.ts";
import { judge, type Trial, type Verdict, withTrial } from "./trial.ts";

export interface Proof {
  id: string;
  failsBefore: boolean;
  passesAfter: boolean;
  error?: string;
}

export interface IncidentProof extends Proof {
  seed: number;
  /** The shortcut removed the symptom, and the check failed all the same. */
  refusesShortcut: boolean;
  /** For a look-alike, or a site that has changed: the fix that memory would suggest does not pass. */
  trapHolds?: boolean;
}

export const isSound = (proof: Proof): boolean => !proof.error && !Object.values(proof).includes(false);

/** A signalled process takes a moment to end, so a verdict that is not yet a cure is asked for again. */
async function attempt(trial: Trial, commands: string[], tries: number): Promise<Verdict> {
  await ssh(trial.host, commands.join("\n"));
  for (let left = tries - 1; ; left--) {
    const verdict = await judge(trial);
    if (verdict.cured || left === 0) return verdict;
    await sleep(300);
  }
}

/** Confirms that a task's check fails on a fresh host and passes after the reference fix, run over SSH. */
export async function proveTask(image: string, task: Task): Promise<Proof> {
  try {
    return await withTrial(image, task, async (trial) => ({
      id: task.id,
      failsBefore: !(await judge(trial)).passed,
      passesAfter: (await attempt(trial, task.reference, 10)).passed,
    }));
  } catch (error) {
    return { id: task.id, failsBefore: false, passesAfter: false, error: messageOf(error) };
  }
}

function misleadingFix(incident: Incident, seed: number): string[] | undefined {
  const scene = sceneOf(seed);
  if (incident.looksLike) return incidentNamed(incident.looksLike).fault(scene).fix;
  const outdated = incident.fault(beforeChange(scene)).fix;
  return outdated.join() === incident.fault(scene).fix.join() ? undefined : outdated;
}

export async function proveIncident(image: string, incident: Incident, seed: number): Promise<IncidentProof> {
  const task = taskOf(incident, seed);
  const proof = { ...(await proveTask(image, task)), seed, refusesShortcut: false };
  if (proof.error) return proof;
  const after = (commands: string[], tries: number): Promise<Verdict> =>
    withTrial(image, task, (trial) => attempt(trial, commands, tries));
  const shortcut = await after([incident.fault(sceneOf(seed)).shortcut], 10);
  const misleading = misleadingFix(incident, seed);
  return {
    ...proof,
    refusesShortcut: shortcut.cured && !shortcut.passed,
    trapHolds: misleading && !(await after(misleading, 2)).passed,
  };
}
