import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

/** Runs a TypeScript file against the workspace's sources, in a process that ends with the running test at the latest. */
export function runScript(file: URL, ...args: string[]) {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const flags = ["--conditions=@evolver/source", "--import", tsx];
  const child = spawn(process.execPath, [...flags, fileURLToPath(file), ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  /** Its standard output so far. */
  const lines: string[] = [];
  const reader = createInterface(child.stdout).on("line", (line) => lines.push(line));
  /** Its exit code, once all its output is read. */
  const ended = once(child, "close").then(([code]) => code as number | null);
  const kill = (): Promise<unknown> => {
    child.kill("SIGKILL");
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  /** Resolves once there are this many lines, and rejects if it ends before. */
  async function printed(count: number): Promise<void> {
    while (lines.length < count) {
      const over = await Promise.race([once(reader, "line").then(() => false), ended.then(() => true)]);
      if (over && lines.length < count) throw new Error(`${file} ended after ${lines.length} of ${count} lines.`);
    }
  }
  return { lines, printed, ended, kill };
}
