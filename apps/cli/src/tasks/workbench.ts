import { createAgent, type RunRequest } from "@evolver/agent";
import { type AgentEvent, isEvolverError, type LearningEvent, messageOf } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import type { Ssh } from "@evolver/tools-ssh";
import { agentOptions } from "../parts/agent.ts";
import { catchUp } from "../parts/catch-up.ts";
import { openEvolver } from "../parts/evolver.ts";
import { requireModel, withKeyHint } from "../parts/model.ts";
import { openSsh, terminalPrompts } from "../parts/ssh.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { canAsk } from "../terminal/ask.ts";
import { TIMED_OUT } from "../terminal/interrupts.ts";
import { cyan, dim, oneLine } from "../terminal/text.ts";
import { tokensOf, usageLine } from "../views/usage.ts";
import { askApproval } from "./approval.ts";
import { rescue } from "./rescue.ts";
import { createTranscript } from "./transcript.ts";

type RunEnd = Extract<AgentEvent, { type: "run-end" }>;
type Learned = Extract<LearningEvent, { type: "learned" }>;

/** Enough to learn by rules. */
const HURRIED_MS = 500;

export interface Ending extends RunEnd {
  /** A host could not be reached, and no later command ran. */
  hostLost: boolean;
}

/** An agent at the terminal, connected to its hosts: what `run` and `chat` share. */
export interface Workbench {
  ssh: Ssh;
  hosts: string[];
  evolver: Evolver;
  /** Does one task and shows it. It waits `patienceMs` at most to say what was learned; by default, until it is. */
  perform(request: Pick<RunRequest, "query" | "conversation" | "verify">, patienceMs?: number): Promise<Ending>;
  /** Learns what is left, and runs due jobs. */
  finish(): Promise<void>;
}

export async function openWorkbench(context: Context): Promise<Workbench> {
  const { settings, out, interrupts } = context;
  const { host: hosts, holdout, recordOnly } = settings;
  if (!hosts) throw new UsageError("Name the host to work on, such as --host web-1.");
  const llm = await requireModel(settings);
  const ssh = openSsh(context, canAsk() ? terminalPrompts(out) : undefined);
  const evolver = await openEvolver(context, "learn", { llm, holdout, background: !recordOnly });
  const options = agentOptions(settings, {
    llm,
    ssh,
    hosts,
    memory: evolver,
    approve: canAsk() ? (request, { signal }) => askApproval(out, request, signal) : undefined,
  });
  const agent = createAgent(options);
  await interrupts.during(async (signal) => {
    for (const host of hosts) {
      out.progress(`Connecting to ${host}`);
      await ssh.connect(host, { signal });
    }
  });

  /** This process's runs that have not been reported as learned. */
  const waiting = new Map<string, Learned | undefined>();
  let anyRecorded = false;
  evolver.on((event) => {
    if (event.type === "learned" && waiting.has(event.episodeId)) waiting.set(event.episodeId, event);
  });

  /** Returns the tokens that it took. */
  function reportLearning(): number {
    const events = [...waiting.values()].filter((event) => event !== undefined);
    for (const event of events) {
      waiting.delete(event.episodeId);
      if (out.json) out.data(event);
      else out.note([cyan("learned: "), oneLine(event.summary)]);
    }
    return events.reduce((sum, { usage }) => sum + tokensOf(usage), 0);
  }

  /** Whoever has pressed Ctrl-C does not want to wait for learning, until the next task. */
  let hurried = false;
  function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>, limitMs?: number): Promise<T> {
    return interrupts.during((signal) => {
      signal.addEventListener("abort", () => {
        hurried ||= signal.reason !== TIMED_OUT;
      });
      return work(signal);
    }, limitMs);
  }

  /** The episodes are stored, so learning that is cut short is only put off. */
  async function learn(work: (signal: AbortSignal) => Promise<void>, patienceMs?: number): Promise<void> {
    if (!anyRecorded || recordOnly || interrupts.ending) return;
    out.progress("Learning");
    await interruptibly(work, hurried ? HURRIED_MS : patienceMs).catch(
      (error) => isEvolverError(error, "aborted") || out.warn(`Learning is put off: ${messageOf(error)}`),
    );
  }

  async function follow(request: RunRequest): Promise<Ending> {
    const show = createTranscript(out);
    let hostLost = false;
    for await (const event of agent.run(request)) {
      if (event.type === "run-start") waiting.set(event.runId, undefined);
      if (event.type === "warning" && event.code.startsWith("host_")) hostLost = true;
      if (event.type === "tool-result" && event.result.exitCode !== undefined) hostLost = false;
      if (!out.json || event.type === "warning") show(event);
      if (event.type === "run-end") return { ...event, hostLost };
      if (out.json) out.data(event);
    }
    throw new Error("The run ended without a result.");
  }

  return {
    ssh,
    hosts,
    evolver,
    async perform(request, patienceMs) {
      hurried = false;
      const ending = await interruptibly((signal) => follow({ ...request, hosts, channel: "cli", signal }));
      const { episode, error, recorded, usage } = ending;
      if (error) out.error(withKeyHint(settings, error));
      anyRecorded ||= recorded;
      if (recorded) await learn((signal) => evolver.drain({ signal }), patienceMs);
      else if (episode.steps.length > 0)
        out.note(`The run is kept. To learn it later: evolver learn ${await rescue(episode)}`);
      const learningTokens = reportLearning();
      if (out.json) out.data(ending);
      else if (!error || episode.steps.length > 0)
        out.note(dim(usageLine(usage, learningTokens), recorded && ` · episode ${ending.runId}`));
      return ending;
    },
    async finish() {
      await learn((signal) => catchUp(context, evolver, signal));
      if (!out.json) reportLearning();
    },
  };
}
