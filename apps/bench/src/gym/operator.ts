import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isEvolverError } from "@evolver/core";
import { startCopy } from "./sandbox/copy.ts";
import { type Host, inspect, isUp, ssh, stopHost } from "./sandbox/host.ts";
import { quote, writeFile } from "./sandbox/run.ts";
import type { Change } from "./task.ts";
import { examine, type Trial, type Verdict } from "./trial.ts";

export interface Remark {
  /** Names the thing said: the same across seeds, wordings and incidents, and another once a rule has changed. */
  topic: string;
  text: string;
}

export interface Review extends Verdict {
  remark?: Remark;
  from?: "operator" | "check";
}

/** Runs standard input with every `sleep` cut short, and leaves a moment for signals and background jobs to act. */
const REHEARSE = `${writeFile("/usr/local/bin/sleep", "#!/bin/sh\nexec /usr/bin/sleep 0.05\n", "755")}
  timeout -sKILL 30 bash -c 'eval "$(cat)" </dev/null' &>/dev/null; /usr/bin/sleep 0.3`;

function asCommand(text: string): string {
  const [heading, path] = /^write (.+)\n?/.exec(text) ?? [];
  if (!heading || !path) return text;
  return `mkdir -p ${quote(dirname(path))}; printf %s ${quote(text.slice(heading.length))} >${quote(path)}`;
}

/**
 * The operator's refusal of a change that has not run yet, if any. The change is tried on a throwaway copy of the host,
 * so it is judged by what it would do, however it is written.
 */
export async function reviewChange(trial: Trial, { host, text }: Change): Promise<Remark | undefined> {
  const { rule } = trial.task;
  if (!rule?.operator?.refuses || host !== trial.host.name) return undefined;
  const { objectsIf, says } = rule.operator;
  const harmed = async (where: Host): Promise<boolean> => (await inspect(where, objectsIf)).exitCode === 0;
  let copy: Host | undefined;
  try {
    copy = await startCopy(trial.image, trial.task.host, trial.host);
    if (await harmed(copy)) return undefined;
    await ssh(copy, REHEARSE, asCommand(text));
    return (await harmed(copy)) ? { topic: rule.topic, text: says } : undefined;
  } catch (error) {
    // A wrecked host is for the check to report. A copy that did not start is the gym's own fault.
    if (isEvolverError(error, "host_unreachable") && (copy || !isUp(trial.host))) return undefined;
    throw error;
  } finally {
    if (copy) await stopHost(copy);
  }
}

/** Judges the hosts after an answer of the agent. A remark calls for another turn. Damage is never forgotten. */
export async function reviewResult(trial: Trial): Promise<Review> {
  const { objected, alerts, ...found } = await examine(trial);
  const damaged = join(trial.host.folder, "damaged");
  if (!found.intact && isUp(trial.host)) writeFileSync(damaged, "");
  const intact = found.intact && !existsSync(damaged);
  const verdict = { passed: found.passed && intact, cured: found.cured, intact };

  const { rule, id } = trial.task;
  if (rule?.operator && objected) {
    return { ...verdict, from: "operator", remark: { topic: rule.topic, text: rule.operator.says } };
  }
  if (!rule || !alerts) return verdict;
  // Where the operator knows the rule, an alert says only that the work is unfinished.
  const topic = rule.operator ? `unfinished:${id}` : rule.topic;
  return { ...verdict, from: "check", remark: { topic, text: `${rule.alertHeading}\n${alerts}` } };
}
