import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "./daemon.ts";
import { needs, skipped } from "./needs.ts";
import { freePort } from "./sshd.ts";

const START_MS = 100_000;

/** A function that starts llama.cpp's server on the small test model, or undefined when either is absent. */
export function llamaServer() {
  const program = needs("llama-server", "install llama.cpp (brew install llama.cpp, or from conda-forge)");
  if (!program) return undefined;
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const model = join(cache, "evolver", "test-models", "SmolLM2-135M-Instruct-Q8_0.gguf");
  if (existsSync(model)) return (flags: string[]) => start(program, ["--model", model, ...flags]);
  skipped("the test model is not downloaded", "scripts/fetch-test-model");
  return undefined;
}

async function start(program: string, flags: string[]) {
  const port = await freePort();
  // One thread: several wait for each other by spinning, which crawls on a busy machine.
  const fixed = ["--host", "127.0.0.1", "--port", `${port}`, "--threads", "1", "--parallel", "1", "--offline"];
  const { child, log, stop: end } = await startDaemon(program, [...fixed, ...flags], /./);
  const stop = (): Promise<void> => end("SIGKILL");
  const url = `http://127.0.0.1:${port}/v1`;
  const deadline = Date.now() + START_MS;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    const health = await fetch(`${url}/health`).catch(() => undefined);
    if (health?.ok) return { url, stop };
    await sleep(100);
  }
  await stop();
  throw new Error(`llama-server did not start:\n${log().slice(-2000)}`);
}
