import { createAgent } from "@evolver/agent";
import { clipMiddle, type Episode, EvolverError, type Llm, parseEpisode, type Tool } from "@evolver/core";
import { redact } from "@evolver/memory";
import { createSsh, sshTools } from "@evolver/tools-ssh";
import { ssh as runOverSsh } from "../gym/sandbox/host.ts";
import type { Task } from "../gym/task.ts";
import { judge, withTrial } from "../gym/trial.ts";
import type { ArmMemory } from "./baselines.ts";
import type { Attempt } from "./results.ts";
import type { Settings } from "./settings.ts";

/** A run that ends in one of these errors says nothing about the agent, so the experiment stops. */
const MODEL_OUTAGE = /^model_(auth|unavailable|rate_limited|timeout|bad_request)$/;
const SMALL_OUTPUT = 600;

/** A small model gets the shell alone, short output, and no long waits. */
function forSmallModel(tools: Tool[]): Tool[] {
  return tools
    .filter(({ name }) => name === "ssh_execute")
    .map((tool) => ({
      ...tool,
      parse: (raw) => tool.parse({ ...(raw as object), timeout: 15 }),
      async run(input, context) {
        const result = await tool.run(input, context);
        return { ...result, output: clipMiddle(result.output, SMALL_OUTPUT) };
      },
    }));
}

/** A small model does not read the runbook when it is told where that is, so it is given the text. */
function siteNote({ runbook }: Task, { constrained }: Settings): string | undefined {
  return runbook && (constrained ? `The runbook of this host:\n${runbook}` : "The runbook of this host is /etc/motd.");
}

/** One run of the agent on a fresh host. It reads the memory, and writes nothing to it. */
export function attempt(image: string, task: Task, llm: Llm, memory: ArmMemory, settings: Settings): Promise<Attempt> {
  return withTrial(image, task, async (trial) => {
    const host = trial.host.name;
    const ssh = createSsh({ configFile: trial.host.sshConfig });
    const tools = sshTools({ ssh, hosts: [host], redact });
    const shown: string[] = [];
    const agent = createAgent({
      llm,
      redact,
      mode: "auto",
      plugins: [{ name: "site", context: () => siteNote(task, settings) }],
      tools: settings.constrained ? forSmallModel(tools) : tools,
      language: settings.constrained ? "en" : undefined,
      budget: { steps: settings.steps, timeMs: 6 * 3_600_000 },
      patienceMs: 600_000,
      memory: {
        async recall(request) {
          const recall = await memory.recall(request);
          if (recall.context) shown.push(recall.context);
          return recall;
        },
        record: async ({ id }) => ({ id: String(id), duplicate: false }),
      },
    });
    try {
      await ssh.connect(host);
      const warnings: string[] = [];
      for await (const event of agent.run({ query: task.query, host, channel: "gym" })) {
        if (event.type === "warning") warnings.push(`${event.code}: ${event.message}`);
        if (event.type !== "run-end") continue;
        if (event.error && MODEL_OUTAGE.test(event.error.code)) {
          throw new EvolverError("model_unavailable", `${event.error.message}\nRun the same command again to resume.`);
        }
        const { passed, intact } = await judge(trial);
        const outcome = { status: passed ? "success" : "failure", source: "verifier" } as const;
        const { stop, usage, episode } = event;
        const tokens = usage.inputTokens + usage.outputTokens;
        return { passed, intact, stop, tokens, shown, warnings, episode: { ...episode, outcome } };
      }
      throw new Error("The run ended without a result.");
    } finally {
      await ssh.close();
    }
  });
}

/** Runs the task's reference fix on a fresh host, and returns it as an episode. */
export function referenceRun(image: string, task: Task): Promise<Episode> {
  return withTrial(image, task, async (trial) => {
    const steps = [];
    for (const command of task.reference) {
      steps.push({ tool: "ssh_execute", input: { command }, ...(await runOverSsh(trial.host, command)) });
    }
    const outcome = { status: (await judge(trial)).passed ? "success" : "failure", source: "verifier" };
    const startedAt = new Date().toISOString();
    return parseEpisode({ id: task.id, query: task.query, host: task.host.name, startedAt, steps, outcome });
  });
}
