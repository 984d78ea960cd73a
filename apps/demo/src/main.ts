import { isEvolverError, messageOf } from "@evolver/core";
import { readOptions, USAGE } from "./options.ts";
import { createScreen, type Output } from "./screen.ts";
import { runDemo } from "./terminal-demo.ts";
import { serveConsole } from "./web-demo.ts";

interface ProcessIo {
  env: NodeJS.ProcessEnv;
  stdout: Output;
  stderr: Output;
}

/** Resolves to the exit code. */
export async function main(args: string[], { env, stdout, stderr }: ProcessIo, signal?: AbortSignal): Promise<number> {
  try {
    const options = readOptions(args, env);
    if (options.web) return await serveConsole(options, stdout, signal).then(() => 0);
    if (!options.help) return (await runDemo(options, createScreen(stdout), signal)) ? 0 : 1;
    stdout.write(`${USAGE}\n`);
    return 0;
  } catch (error) {
    if (signal?.aborted) return 130;
    const misused = isEvolverError(error, "invalid_input");
    stderr.write(`\n${messageOf(error)}\n${misused ? `\n${USAGE}\n` : ""}`);
    return misused ? 2 : 1;
  }
}
