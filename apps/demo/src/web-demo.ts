import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { applyLessonTool, createAgent } from "@evolver/agent";
import type { Plugin } from "@evolver/core";
import { createEvolver } from "@evolver/learn";
import { memoryStore, redact } from "@evolver/memory";
import { type ServerAgent, startServer } from "@evolver/server";
import { sshTools } from "@evolver/tools-ssh";
import open from "open";
import type { Options } from "./options.ts";
import { offlinePlanner } from "./planner.ts";
import { type PracticeHost, startPracticeHost } from "./practice-host/server.ts";
import { createScreen, type Output, type Screen } from "./screen.ts";
import { FIRST_TASK } from "./terminal-demo.ts";

/** Serves the console on the practice host until the signal aborts. In a terminal, it also opens a browser. */
export async function serveConsole(options: Options, stdout: Output, signal?: AbortSignal): Promise<void> {
  const host = await startPracticeHost();
  try {
    const token = randomUUID();
    const server = await startServer({
      evolver: (scope) => createEvolver({ store: memoryStore(), scope, llm: options.llm }),
      tokens: [{ token, role: "operate", scope: "demo" }],
      agent: agentOn(host, options),
      port: 0,
      staticDir: join(createRequire(import.meta.url).resolve("@evolver/console/package.json"), "../dist"),
      // The demo keeps nothing, so shutting down need not wait for learning.
      limits: { drainMs: 1_000 },
    });
    const link = `${server.url}/?${new URLSearchParams({ task: FIRST_TASK, check: host.check })}#token=${token}`;
    await introduce(link, options, createScreen(stdout));
    // Where no browser opens, the link is on the screen.
    if (stdout.isTTY) await open(link).catch(() => undefined);
    if (!signal?.aborted) await once(signal ?? new EventTarget(), "abort");
    await server.close();
  } finally {
    await host.close();
  }
}

function agentOn(host: PracticeHost, { llm = offlinePlanner(), memory }: Options): ServerAgent {
  const breakShop: Plugin = {
    name: "break-shop",
    context: async ({ earlier }) => void (earlier.length === 0 && (await host.breakShop())),
  };
  return {
    hosts: [host.name],
    options: ({ hosts }) => ({
      llm,
      tools: [...sshTools({ ssh: host.ssh, hosts }).filter((tool) => tool.name === "ssh_execute"), applyLessonTool()],
      plugins: [breakShop],
      mode: "strict",
      redact,
    }),
    create: (given) => createAgent(memory ? given : { ...given, memory: undefined }),
  };
}

async function introduce(link: string, { llm }: Options, screen: Screen): Promise<void> {
  await screen.heading("Evolver: the console, on a practice host");
  screen.code(link);
  screen.say("");
  screen.say("The host's shell is simulated, and cannot touch your machine. Its shop breaks anew before each task.");
  screen.say("Start the task and approve its changes. Then choose “Run again”, and see what it remembers.");
  screen.say("Two runs prove the lesson: open it under Memory, and “Apply” mends the shop with no model.");
  if (llm) screen.say(`The model is ${llm.id}.`);
  else
    screen.say(
      "No model is configured, so a small offline planner is its stand-in. It can only mend the shop.",
      "yellow",
    );
  screen.say("Ctrl-C ends the demo. Nothing is kept.", "dim");
}
