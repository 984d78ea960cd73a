import { type AgentOptions, createAgent, type RunRequest } from "@evolver/agent";
import { type Language, messageOf } from "@evolver/core";
import type { Run } from "../contract/runs.ts";
import { noModel, ServerError } from "../errors.ts";
import type { Settings } from "../options.ts";
import { gatedVerifier } from "./gated-verifier.ts";
import { LogRedactor } from "./kept/log-redactor.ts";
import { RunWriter } from "./kept/run-writer.ts";
import { LiveRun } from "./live-run.ts";
import type { ScopeRuns } from "./scope-runs.ts";

export type Task = Omit<RunRequest, "host" | "hosts" | "channel" | "signal" | "verify">;

export interface Launch extends Pick<Run, "hosts" | "channel" | "alert" | "verify"> {
  task: Task;
  language?: Language;
  /** The run that this one follows up. */
  follows?: Run;
  /** Gets the options that the server gives every run, and returns those of this one. */
  adjust?(usual: AgentOptions, run: LiveRun): AgentOptions;
}

/** Resolves once the run has its id and is stored. `done` resolves when its end is. */
export function launch(
  runs: ScopeRuns,
  { task, language, follows, adjust, verify: command, ...place }: Launch,
  { agent, limits, warn }: Settings,
  closing: AbortSignal,
): Promise<{ run: LiveRun; done: Promise<void> }> {
  if (!agent) throw noModel();
  const { hosts, channel } = place;
  const { redact } = runs.evolver.runLogs;
  const labels = agent.labels ? { ...agent.labels(hosts), ...task.labels } : task.labels;
  // A thread is listed by its runs' starts, so its order must hold whatever another server's clock said.
  const startedAt = new Date(Math.max(Date.now(), follows ? Date.parse(follows.startedAt) + 1 : 0)).toISOString();
  const run: LiveRun = new LiveRun({
    about: {
      ...place,
      labels,
      startedAt,
      verify: command && redact(command),
      continues: follows?.id,
      thread: follows?.thread,
    },
    approvalMs: limits.approvalMs,
    closing,
    onChange: (change) => runs.tell(run.summary, change),
    save: () => runs.save(run),
  });

  const redactor = new LogRedactor(redact, hosts);
  const given = agent.options({ scope: runs.scope, hosts });
  const usual: AgentOptions = {
    ...given,
    language: language ?? given.language,
    memory: runs.evolver,
    plugins: [...(given.plugins ?? []), redactor.plugin],
    approve: (question, options) => run.ask(question, options),
  };
  const options = adjust?.(usual, run) ?? usual;
  const { host } = run.summary;
  const reporting = { runId: () => run.summary.id, emit: run.emit.bind(run) };
  const verify = command ? gatedVerifier(options, { command, host, channel, ...reporting }) : undefined;
  const events = (agent.create ?? createAgent)(options).run({
    ...task,
    labels,
    host,
    hosts,
    channel,
    verify,
    signal: run.signal,
  });

  return new Promise((resolve, reject) => {
    async function follow(): Promise<void> {
      try {
        for await (const event of events) {
          await run.emit(event);
          resolve({ run, done });
        }
      } catch (error) {
        warn("run_failed", `A run broke off: ${messageOf(error)}`);
      }
      reject(new ServerError("internal", "The run did not start. The server's log says why."));
      if (!run.summary.id) return void runs.own.delete(run);
      run.end();
      await runs.save(run);
    }
    const request = { labels: task.labels, relayed: task.relayed, attachment: task.attachment, language };
    const done = follow();
    runs.own.set(run, { writer: new RunWriter(run, runs.store, redactor, request), done });
  });
}
