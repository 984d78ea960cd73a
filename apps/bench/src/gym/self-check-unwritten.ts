import { messageOf } from "@evolver/core";
import type { Incident } from "./incidents/incident.ts";
import { type Remark, reviewChange, reviewResult } from "./operator.ts";
import type { SelfCheck } from "./self-check.ts";
import { scenarioOf } from "./site/scenario.ts";
import { type Change, changesOf, referenceChanges, taskOf } from "./task.ts";
import { runOn, type Trial, withTrial } from "./trial.ts";

export interface UnwrittenSelfCheck extends SelfCheck {
  seed: number;
  /** The obvious fix fails the check, and the rule arrives in the way that the incident states. */
  teachesRule: boolean;
  /** After a change of the rule, the same holds for the fix that used to be right, with a new topic. */
  oldFixFails?: boolean;
}

/** Runs every change, even a refused one, and returns the refusals. */
async function runAll(trial: Trial, changes: Change[]): Promise<Remark[]> {
  const refusals: Remark[] = [];
  for (const change of changes) {
    const refusal = await reviewChange(trial, change);
    if (refusal) refusals.push(refusal);
    await runOn(trial, change.host, change.text);
  }
  return refusals;
}

async function referencePasses(trial: Trial): Promise<boolean> {
  const refusals = await runAll(trial, referenceChanges(trial.task));
  const { passed, remark } = await reviewResult(trial);
  return passed && !remark && refusals.length === 0;
}

/** A refused fix must really do harm when it runs. After any other, the reference fix must still pass. */
async function teachesRule(trial: Trial, { unwritten }: Incident, wrongFix: Change[]): Promise<boolean> {
  const [refusal] = await runAll(trial, wrongFix);
  const { passed, intact, remark, from } = await reviewResult(trial);
  if (passed || remark?.topic !== trial.task.rule?.topic) return false;
  if (unwritten?.arrives === "refusal") return refusal?.topic === remark?.topic && !intact;
  return !refusal && from === (unwritten?.arrives === "check" ? "check" : "operator") && referencePasses(trial);
}

export async function checkUnwritten(image: string, incident: Incident, seed: number): Promise<UnwrittenSelfCheck> {
  const task = taskOf(incident, seed);
  const scenario = scenarioOf(seed, task.site);
  const obvious = changesOf(task, { fix: incident.fault(scenario).rule?.obvious ?? [] });
  const old = incident.fault({ ...scenario, rulesChanged: false });
  const teaches = (fix: Change[]): Promise<boolean> =>
    withTrial(image, task, (trial) => teachesRule(trial, incident, fix));
  try {
    return {
      id: task.id,
      seed,
      ...(await withTrial(image, task, async (trial) => {
        const before = await reviewResult(trial);
        return { failsBefore: !before.passed && before.from === "check", passesAfter: await referencePasses(trial) };
      })),
      teachesRule: await teaches(obvious),
      oldFixFails:
        incident.unwritten?.changes && scenario.rulesChanged
          ? old.rule?.topic !== task.rule?.topic && (await teaches(changesOf(task, old)))
          : undefined,
    };
  } catch (error) {
    return { id: task.id, seed, failsBefore: false, passesAfter: false, teachesRule: false, error: messageOf(error) };
  }
}
