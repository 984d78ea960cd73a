import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { EvolverError } from "@evolver/core";
import { findSshd, type Sshd, startSshd } from "@evolver/test-rig/sshd";
import { createSsh } from "@evolver/tools-ssh";
import { quantile } from "../numbers.ts";

const COMMAND = "echo ok";
const BATCH = 10;
/** An agent waits far longer than this for its model between two commands. */
const PAUSE_MS = 50;
const TARGET = 2;

type Runner = () => Promise<string>;

interface Comparison {
  pace: string;
  evolverMs: number;
  controlMasterMs: number;
  ratio: number;
}

/** Times one command on an open connection: ours beside OpenSSH with ControlMaster, on the same sshd. */
export async function benchSsh({ runs, json }: { runs: number; json?: boolean }): Promise<void> {
  if (!findSshd()) throw new EvolverError("unsupported", "This benchmark needs OpenSSH's server and client.");
  const server = await startSshd();
  const ssh = createSsh({ configFile: server.configFile });
  try {
    const ours: Runner = async () => (await ssh.exec(server.host, COMMAND)).output;
    const results = await withControlMaster(server, async (theirs) => [
      { pace: `${PAUSE_MS} ms apart`, ...(await compare(ours, theirs, runs, PAUSE_MS)) },
      { pace: "back to back", ...(await compare(ours, theirs, runs, 0)) },
    ]);
    const logins = server.log().match(/Accepted publickey/g)?.length;
    if (logins !== 2) throw new Error(`Each client was to log in once, but there were ${logins} logins`);
    const passed = results.every(({ ratio }) => ratio >= TARGET);
    console.log(json ? JSON.stringify({ command: COMMAND, runs, results, passed }) : table(results, runs));
    if (!passed) process.exitCode = 1;
  } finally {
    await ssh.close();
    await server.stop();
  }
}

async function withControlMaster<T>(server: Sshd, work: (run: Runner) => Promise<T>): Promise<T> {
  const socket = join(server.home, "mux");
  const args = ["-F", server.configFile, "-S", socket, "-o", "BatchMode=yes", server.host];
  const master = spawn("ssh", ["-M", "-N", ...args], { stdio: ["ignore", "ignore", "inherit"] });
  try {
    await once(master, "spawn");
    while (!existsSync(socket)) {
      if (master.exitCode !== null) throw new Error("ssh did not start its ControlMaster");
      await sleep(20);
    }
    return await work(async () => (await promisify(execFile)("ssh", [...args, COMMAND])).stdout);
  } finally {
    master.kill();
  }
}

/** The two take turns in batches, so that a change in the machine's load falls on both. */
async function compare(ours: Runner, theirs: Runner, runs: number, pauseMs: number): Promise<Omit<Comparison, "pace">> {
  const evolver: number[] = [];
  const controlMaster: number[] = [];
  while (evolver.length < runs) {
    const count = Math.min(BATCH, runs - evolver.length);
    evolver.push(...(await batch(ours, count, pauseMs)));
    controlMaster.push(...(await batch(theirs, count, pauseMs)));
  }
  const [evolverMs, controlMasterMs] = [quantile(evolver, 0.5), quantile(controlMaster, 0.5)];
  return { evolverMs, controlMasterMs, ratio: controlMasterMs / evolverMs };
}

/** The first run of a batch follows a rest, and is left out. */
async function batch(run: Runner, count: number, pauseMs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length <= count) {
    if (pauseMs > 0) await sleep(pauseMs);
    const start = performance.now();
    const output = await run();
    times.push(performance.now() - start);
    if (output !== "ok\n") throw new Error(`Unexpected output: ${output}`);
  }
  return times.slice(1);
}

function table(results: Comparison[], runs: number): string {
  const row = (first: string, ...cells: string[]): string =>
    first.padEnd(14) + cells.map((cell) => cell.padStart(15)).join("");
  return [
    `"${COMMAND}" on an open connection to a loopback sshd: the median of ${runs} runs. The target is ${TARGET}×.`,
    row("", "Evolver", "ControlMaster", "faster by"),
    ...results.map(({ pace, evolverMs, controlMasterMs, ratio }) =>
      row(pace, `${evolverMs.toFixed(2)} ms`, `${controlMasterMs.toFixed(2)} ms`, `${ratio.toFixed(1)}×`),
    ),
  ].join("\n");
}
