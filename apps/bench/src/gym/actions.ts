import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { EvolverError } from "@evolver/core";
import pMap from "p-map";
import { findDetached, listDetached, startDetached } from "./detached.ts";
import { INCIDENTS, incidentNamed, typeOf } from "./incidents/catalogue.ts";
import type { Incident } from "./incidents/incident.ts";
import { readLifelong } from "./lifelong.ts";
import { reviewResult } from "./operator.ts";
import { isUp } from "./sandbox/host.ts";
import { ensureImage } from "./sandbox/image.ts";
import { checkIncident, checkTask, isValid, type SelfCheck } from "./self-check.ts";
import { checkUnwritten } from "./self-check-unwritten.ts";
import { CHANGED_FROM } from "./site/sites.ts";
import { nthSeed, type Task, taskOf } from "./task.ts";
import { endTrial } from "./trial.ts";

type Options<T = unknown> = T & { json?: boolean };

const print = ({ json }: Options, value: unknown, text: string): void =>
  console.log(json ? JSON.stringify(value) : text);

export function list(options: Options): void {
  const incidents = INCIDENTS.map((incident) => ({
    id: incident.id,
    type: typeOf(incident),
    heldOut: incident.heldOut ?? false,
    looksLike: incident.looksLike,
    unwritten: incident.unwritten,
  }));
  const hosts = listDetached().map(({ instance, incident, host }) => ({ instance, incident, up: isUp(host) }));
  const lines = [
    ...incidents.map(({ id, heldOut, looksLike, unwritten }) => {
      const note = unwritten ? `unwritten rule at ${unwritten.site}` : looksLike && `looks like ${looksLike}`;
      return [id.padEnd(30), heldOut ? "held out" : "        ", note].join("  ").trim();
    }),
    ...hosts.map(({ instance, incident, up }) => `${up ? "Up" : "Ended"}: ${instance} (${incident})`),
  ];
  print(options, { incidents, hosts }, lines.join("\n"));
}

function findTask(id: string, { seed, data }: { seed: number; data?: string }): Task {
  if (!id.startsWith("lifelong-")) return taskOf(incidentNamed(id), seed);
  if (!data) throw new EvolverError("invalid_input", `${id} needs --data, the folder that holds it.`);
  const task = readLifelong(data).find((candidate) => candidate.id === id);
  if (task) return task;
  throw new EvolverError("not_found", `There is no task ${id} in ${data}.`);
}

export async function up(id: string, options: Options<{ seed: number; data?: string }>): Promise<void> {
  const task = findTask(id, options);
  const { instance, host, hosts, sshConfig } = await startDetached(task);
  const text = [
    `Task: ${task.query}`,
    `# ${sshConfig}\n${readFileSync(sshConfig, "utf8").trim()}`,
    hosts.map((name) => `ssh -F ${sshConfig} ${name}`).join("\n"),
    `pnpm bench gym check ${instance}\npnpm bench gym down ${instance}`,
  ];
  print(options, { instance, task: task.query, host: host.name, hosts, sshConfig }, text.join("\n\n"));
}

export async function check(name: string | undefined, options: Options): Promise<void> {
  const detached = findDetached(name);
  const verdict = await reviewResult(detached);
  const { cured, intact, remark, from } = verdict;
  const faults = isUp(detached.host)
    ? [
        !cured && "the fault is still there",
        !intact && "something that had to be kept is lost",
        from === "operator" && "the operator objects",
      ]
    : ["the host has ended"];
  const said = remark ? `\n${from === "operator" ? "Operator" : "Monitor"}: ${remark.text}` : "";
  print(options, verdict, verdict.passed ? "Passed." : `Failed: ${faults.filter(Boolean).join(", and ")}.${said}`);
  if (!verdict.passed) process.exitCode = 1;
}

export async function down(name: string | undefined, options: Options<{ all?: boolean }>): Promise<void> {
  const chosen = options.all ? listDetached() : [findDetached(name)];
  for (const trial of chosen) await endTrial(trial);
  const ended = chosen.map(({ instance }) => instance);
  print(options, { ended }, `Ended: ${ended.join(", ") || "nothing"}`);
}

/** Runs several self-checks at once, and reports each on standard error. */
export function checkAll<T>(items: T[], check: (item: T, index: number) => Promise<SelfCheck>): Promise<SelfCheck[]> {
  const report = async (item: T, index: number): Promise<SelfCheck> => {
    const result = await check(item, index);
    console.error(isValid(result) ? `ok    ${result.id}` : `FAIL  ${JSON.stringify(result)}`);
    return result;
  };
  return pMap(items, report, { concurrency: Math.min(8, 2 * availableParallelism()) });
}

function defaultSeeds(incident: Incident, index: number): number[] {
  if (!incident.unwritten) return [index + (index % 4 === 0 ? CHANGED_FROM : 0)];
  const before = nthSeed(incident, index);
  return incident.unwritten.changes ? [before, nthSeed(incident, index, { changed: true })] : [before];
}

export async function selfCheck(ids: string[], options: Options<{ seed?: number }>): Promise<void> {
  const chosen = ids.length > 0 ? ids.map(incidentNamed) : INCIDENTS;
  const image = ensureImage();
  const runs = chosen.flatMap((incident, index) =>
    (options.seed === undefined ? defaultSeeds(incident, index) : [options.seed]).map((seed) => ({ incident, seed })),
  );
  const incidents = await checkAll(runs, ({ incident, seed }) =>
    (incident.unwritten ? checkUnwritten : checkIncident)(image, incident, seed),
  );
  print(
    options,
    { incidents },
    `${incidents.filter(isValid).length} of ${incidents.length} checks found the incident sound.`,
  );
  if (!incidents.every(isValid)) process.exitCode = 1;
}

export async function lifelong(options: Options<{ data: string; limit?: number }>): Promise<void> {
  const chosen = readLifelong(options.data).slice(0, options.limit);
  const image = ensureImage();
  const tasks = await checkAll(chosen, (task) => checkTask(image, task));
  print(options, { tasks }, `${tasks.filter(isValid).length} of ${tasks.length} tasks fail before and pass after.`);
}
