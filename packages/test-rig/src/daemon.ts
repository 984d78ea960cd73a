import { type SpawnOptions, spawn } from "node:child_process";

/** Starts a server, and resolves once its output matches `ready`. Should this process exit first, it gets SIGINT. */
export async function startDaemon(program: string, args: string[], ready: RegExp, options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const interrupt = (): boolean => child.kill("SIGINT");
  process.once("exit", interrupt);
  const exited = new Promise((resolve) => child.once("exit", resolve)).finally(() => process.off("exit", interrupt));
  let output = "";
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk;
      if (ready.test(output.slice(-4000 - chunk.length))) resolve();
    };
    child.stdout?.on("data", read);
    child.stderr?.on("data", read);
    child.on("error", reject).on("close", () => reject(new Error(`${program} did not start:\n${output}`)));
  });
  return {
    child,
    /** All that it has printed. */
    log: () => output,
    async stop(signal: NodeJS.Signals) {
      child.kill(signal);
      await exited;
    },
  };
}
