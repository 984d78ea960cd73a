import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";

export interface Daemon {
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** Starts a server, and resolves once its output matches `ready`. Should this process exit first, it gets SIGINT. */
export async function startDaemon(
  program: string,
  args: string[],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<Daemon> {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const interrupt = (): boolean => child.kill("SIGINT");
  process.once("exit", interrupt);
  const exited = once(child, "exit").finally(() => process.off("exit", interrupt));
  let output = "";
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output = output.slice(-4000) + chunk;
      if (ready.test(output)) resolve();
    };
    child.stdout?.on("data", read);
    child.stderr?.on("data", read);
    exited.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
  });
  return {
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}
