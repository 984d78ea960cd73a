import { type Agent, createAgent, createConversation, type RunRequest } from "@evolver/agent";
import { type AgentEvent, clipMiddle, EvolverError, type Llm, type Tool } from "@evolver/core";
import { redact } from "@evolver/memory";
import { createSsh, sshTools } from "@evolver/tools-ssh";
import { type Review, reviewResult } from "../gym/operator.ts";
import type { Task } from "../gym/task.ts";
import { type Trial, withTrial } from "../gym/trial.ts";
import { answerApproval } from "./approvals.ts";
import type { ArmMemory, Turns } from "./arms/arm.ts";
import { meter } from "./meter.ts";
import type { Attempt } from "./results.ts";
import type { Settings } from "./settings.ts";

/** A run that ends in one of these errors says nothing about the agent, so the experiment stops. */
const MODEL_OUTAGE = /^model_(auth|unavailable|rate_limited|timeout|bad_request)$/;
const SMALL_OUTPUT = 600;
/** How often the agent is told that the job is not done, before the task is given up. */
const FOLLOW_UPS = 2;

type RunEnd = Extract<AgentEvent, { type: "run-end" }>;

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

/** One run of the agent, and what is made of its result. Of what only the operator can see, the check knows nothing. */
async function takeTurn(
  agent: Agent,
  trial: Trial,
  request: RunRequest,
  warnings: string[],
): Promise<{ end: RunEnd; review: Review }> {
  let review: Review | undefined;
  async function check(): Promise<{ ok: boolean }> {
    review = await reviewResult(trial);
    return { ok: review.from === "operator" ? review.cured : review.passed };
  }
  for await (const event of agent.run({ ...request, verify: { run: check } })) {
    if (event.type === "warning") warnings.push(`${event.code}: ${event.message}`);
    if (event.type !== "run-end") continue;
    if (event.error && MODEL_OUTAGE.test(event.error.code)) {
      throw new EvolverError("model_unavailable", `${event.error.message}\nRun the same command again to resume.`);
    }
    return { end: event, review: review ?? (await reviewResult(trial)) };
  }
  throw new Error("The run ended without a result.");
}

/** One task on fresh hosts: the agent's run, and a follow-up whenever the operator or the check objects to the result. */
export function attempt(image: string, task: Task, llm: Llm, memory: ArmMemory, settings: Settings): Promise<Attempt> {
  return withTrial(image, task, async (trial) => {
    const { hosts } = trial;
    const ssh = createSsh({ configFile: trial.sshConfig });
    const tools = sshTools({ ssh, hosts, redact });
    const used = meter(llm);
    const remarks: Attempt["remarks"] = [];
    const warnings: string[] = [];
    let asked = 0;
    const agent = createAgent(
      memory.equip({
        llm: used.llm,
        redact,
        async approve(request) {
          asked++;
          const { answer, remark } = await answerApproval(trial, request);
          if (remark) remarks.push({ ...remark, as: "refusal" });
          return answer;
        },
        plugins: [{ name: "site", context: () => siteNote(task, settings) }],
        tools: settings.constrained ? forSmallModel(tools) : tools,
        language: settings.constrained ? "en" : undefined,
        budget: { steps: settings.steps, timeMs: 6 * 3_600_000 },
        patienceMs: 600_000,
      }),
    );
    const request = { hosts, labels: { site: task.site }, channel: "gym", conversation: createConversation() };
    try {
      await Promise.all(hosts.map((host) => ssh.connect(host)));
      const first = await takeTurn(agent, trial, { ...request, query: task.query }, warnings);
      const turns: Turns = [first.end.episode];
      let { review } = first;
      while (review.remark) {
        const { remark, from } = review;
        const as = from === "operator" ? "correction" : "check";
        const saidAlready = remarks.some((each) => each.as === "correction" && each.topic === remark.topic);
        if (saidAlready || turns.length > (settings.constrained ? 0 : FOLLOW_UPS)) break;
        remarks.push({ ...remark, as });
        const next = await takeTurn(agent, trial, { ...request, query: remark.text }, warnings);
        turns.push(next.end.episode);
        review = next.review;
      }
      const { calls, tokens, shown } = used;
      const verdicts = { passed: first.review.passed, passedAtLast: review.passed, intact: review.intact };
      return { ...verdicts, stop: first.end.stop, calls, tokens, asked, remarks, shown: [...shown], warnings, turns };
    } finally {
      await ssh.close();
    }
  });
}
