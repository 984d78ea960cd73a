import { readFileSync, writeFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { formatProblem, importPath } from "../../src/files/index.ts";
import { createEvolver } from "../../src/index.ts";

export function newEvolver() {
  const evolver = createEvolver({ now: () => Date.UTC(2026, 5) });
  onTestFinished(() => evolver.close());
  return evolver;
}

/** The report, with the problems as text. */
export async function load(evolver, source) {
  const problems = [];
  const report = await importPath(evolver, source, { onProblem: (problem) => problems.push(formatProblem(problem)) });
  return { ...report, problems };
}

export const text = (path) => readFileSync(path, "utf8");
export const edit = (path, from, to) => writeFileSync(path, text(path).replace(from, to));
export const records = async (evolver, kind) => (await evolver.memory.list({ kind })).items;
export const runCount = async (evolver) => (await evolver.stats()).totals.runs;

export const repair = (id) => ({
  id,
  query: "nginx will not start",
  steps: [{ input: { command: "rm /run/nginx.pid" }, exitCode: 0 }],
  outcome: { status: "success", source: "verifier" },
});

/** A run that finds a service's stale lock, removes it and checks the result. */
export const staleLock = (service) => ({
  id: service,
  host: "web-1",
  query: `${service} will not start after a power cut`,
  steps: [
    { input: `ls /data/${service}`, output: `${service}.lock\nrecords.db`, exitCode: 0 },
    { input: `rm /data/${service}/${service}.lock && systemctl start ${service}`, exitCode: 0 },
    { input: `systemctl is-active ${service}`, output: "active", exitCode: 0 },
  ],
  outcome: { status: "success", source: "verifier" },
});

export async function learn(evolver, episodes) {
  for (const episode of episodes) {
    await evolver.record(episode);
    await evolver.drain();
  }
}
