import { type Agent, createAgent } from "@evolver/agent";
import type { Episode, Memory } from "@evolver/core";
import { createEvolver } from "@evolver/learn";
import { memoryStore, redact } from "@evolver/memory";
import { sshTools } from "@evolver/tools-ssh";
import type { Options } from "./options.ts";
import { offlinePlanner } from "./planner.ts";
import { type PracticeHost, startPracticeHost } from "./practice-host/server.ts";
import type { Screen } from "./screen.ts";

export const FIRST_TASK = "The shop is down and checkout returns 502";
const SECOND_TASK = "Customers can't pay: they get a 502 page from the shop";

interface DemoContext {
  agent: Agent;
  host: PracticeHost;
  screen: Screen;
  signal?: AbortSignal;
}

/** Resolves to whether the shop works in the end. */
export async function runDemo(options: Options, screen: Screen, signal?: AbortSignal): Promise<boolean> {
  const host = await startPracticeHost();
  const evolver = createEvolver({ store: memoryStore(), llm: options.llm });
  try {
    const agent = createAgent({
      llm: options.llm ?? offlinePlanner(),
      tools: sshTools({ ssh: host.ssh, hosts: [host.name] }).filter((tool) => tool.name === "ssh_execute"),
      memory: options.memory ? printingRecalls(screen, evolver) : undefined,
      // Nothing on the practice host is real, so nobody is asked.
      mode: "auto",
      redact,
    });
    const context = { agent, host, screen, signal };
    const learned: string[] = [];
    evolver.on((event) => {
      if (event.type === "learned") learned.push(event.summary);
      if (event.type === "warning" || event.type === "set-aside") learned.push(event.message);
    });
    await introduce(options, host, screen);

    await screen.heading("1. A fault that the agent has never met");
    const first = await runOnBrokenShop(context, FIRST_TASK);

    await screen.heading("2. What it learned");
    await evolver.drain({ signal });
    screen.say(options.memory ? learned.join("\n") : "Nothing: the memory is switched off.");

    await screen.heading("3. The same fault again, reported in other words");
    const second = await runOnBrokenShop(context, SECOND_TASK);

    await conclude(options, first, second, screen);
    return isFixed(second);
  } finally {
    await evolver.close();
    await host.close();
  }
}

/** Shows the very text that the agent is given before its first step. */
function printingRecalls(screen: Screen, memory: Memory): Memory {
  return {
    record: (episode) => memory.record(episode),
    async recall(request) {
      const recall = await memory.recall(request);
      if (!request.error && recall.items.length > 0) {
        screen.say("Evolver adds this to the prompt:", "magenta");
        screen.quote(recall.context);
        screen.say("");
      }
      return recall;
    },
  };
}

async function runOnBrokenShop({ agent, host, screen, signal }: DemoContext, query: string): Promise<Episode> {
  await host.breakShop();
  screen.say(`“${query}”`, "italic");
  screen.say("");
  const verify = {
    command: host.check,
    async run(stop: AbortSignal): Promise<{ ok: boolean; output: string }> {
      const { exitCode, output } = await host.ssh.exec(host.name, host.check, { signal: stop });
      return { ok: exitCode === 0, output };
    },
  };
  for await (const event of agent.run({ query, host: host.name, channel: "demo", verify, signal })) {
    await screen.event(event);
    if (event.type !== "run-end") continue;
    if (event.error) throw new Error(event.error.message);
    if (event.stop === "aborted") break;
    screen.say(event.answer);
    return event.episode;
  }
  throw new Error("The demo was interrupted.");
}

function isFixed(episode: Episode): boolean {
  return episode.outcome?.status === "success";
}

async function introduce({ llm }: Options, host: PracticeHost, screen: Screen): Promise<void> {
  await screen.heading("Evolver: a memory of what worked");
  screen.say(`${host.name} is a practice host, reached over real SSH on 127.0.0.1:${host.port}.`);
  screen.say("Its shell is simulated, and cannot touch your machine.");
  if (llm) screen.say(`The model is ${llm.id}.`);
  else screen.say("No model is configured, so a small offline planner is its stand-in.", "yellow");
}

async function conclude({ llm, memory }: Options, first: Episode, second: Episode, screen: Screen): Promise<void> {
  await screen.heading("4. Side by side");
  screen.bar("First run", first.steps.length, isFixed(first));
  screen.bar("Second run", second.steps.length, isFixed(second));
  screen.say("");
  if (!llm) screen.say("A stand-in shows how the loop works. It is no measure of what a model gains.", "dim");
  screen.say(`Compare: npx -y pnpm@10 demo${memory ? " --no-memory" : ""}`, "dim");

  await screen.heading("Now with your own model and host");
  screen.say("Choose a model. Set OPENAI_API_KEY or ANTHROPIC_API_KEY, or name a local server:");
  screen.code(
    "export EVOLVER_MODEL=openai:NAME                   # or anthropic:NAME",
    "export EVOLVER_BASE_URL=http://localhost:11434/v1  # for a local server",
  );
  screen.say("Then run this demo again, or use any host that ssh reaches. It asks before each change:");
  screen.code("npx -y pnpm@10 build", 'npx -y pnpm@10 evolver run "why is the disk full?" --host web-1');
  screen.say("");
}
