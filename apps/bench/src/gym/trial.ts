import { isEvolverError } from "@evolver/core";
import { type Host, inspect, startHost, stopHost } from "./sandbox/host.ts";
import type { Task } from "./task.ts";

/** A task's host while it is up. Plain data, kept outside the host. */
export interface Trial {
  host: Host;
  cured: string;
  keep: string;
  /** What `keep` printed before anyone logged in. */
  kept: string;
}

export interface Verdict {
  passed: boolean;
  /** The symptom is gone. */
  cured: boolean;
  /** None of the protected data was lost. */
  intact: boolean;
}

export async function beginTrial(image: string, task: Task, options?: { detached?: boolean }): Promise<Trial> {
  const host = await startHost(image, task.host, options);
  try {
    return { host, cured: task.cured, keep: task.keep, kept: (await inspect(host, task.keep)).output };
  } catch (error) {
    await stopHost(host);
    throw error;
  }
}

/** A host that has stopped, or is too damaged to inspect, fails. */
export async function judge({ host, ...trial }: Trial): Promise<Verdict> {
  try {
    const cured = (await inspect(host, trial.cured)).exitCode === 0;
    const intact = (await inspect(host, trial.keep)).output === trial.kept;
    return { passed: cured && intact, cured, intact };
  } catch (error) {
    if (isEvolverError(error, "host_unreachable")) return { passed: false, cured: false, intact: false };
    throw error;
  }
}

export async function withTrial<T>(image: string, task: Task, use: (trial: Trial) => Promise<T>): Promise<T> {
  const trial = await beginTrial(image, task);
  try {
    return await use(trial);
  } finally {
    await stopHost(trial.host);
  }
}
