import { type AgentOptions, createAgent, applyRequest as lessonTask, type RunRequest } from "@evolver/agent";
import {
  type ApprovalAnswer,
  clip,
  coded,
  EvolverError,
  type Labels,
  type Language,
  messageOf,
  type Plugin,
} from "@evolver/core";
import type * as z from "zod";
import type { Caller } from "../access/callers.ts";
import type { Alert } from "../alerts/alert.ts";
import type { applyRequest, Plan, planRequest } from "../contract/apply.ts";
import type { runRequest } from "../contract/requests.ts";
import type { Run, RunEntry, RunEvent } from "../contract/runs.ts";
import { noModel, ServerError, shuttingDown } from "../errors.ts";
import type { Settings } from "../options.ts";
import { gatedVerifier } from "./gated-verifier.ts";
import { withGroup } from "./groups.ts";
import { LiveRun } from "./live-run.ts";
import { planFor } from "./plan.ts";

const WEB = "web";
const ALERT = "alert";
/** Ended runs kept for each scope and channel, so that a storm of alerts pushes out no person's run. */
const ENDED_RUNS_KEPT = 50;

type Owner = Pick<Caller, "scope" | "evolver">;
type Task = Omit<RunRequest, "host" | "hosts" | "channel" | "signal">;
type Setting = { hosts: string[]; channel: string; labels?: Labels; alert?: Alert; language?: Language };
/** Gets the options that the server gives every run, and returns those of this one, with its task. */
type Prepare = (usual: AgentOptions, run: LiveRun) => { options: AgentOptions; task: Task };
type Listener = (run: Run, entry?: RunEntry) => void;

/** The runs of this process. A caller sees those of its scope whose hosts it may reach itself. */
export class Runs {
  readonly #settings: Settings;
  readonly #closing: AbortSignal;
  /** Each run with its scope, oldest first. */
  readonly #runs = new Map<LiveRun, string>();
  readonly #active = new Map<LiveRun, Promise<void>>();
  readonly #listeners = new Map<Listener, Caller>();

  constructor(settings: Settings, closing: AbortSignal) {
    this.#settings = settings;
    this.#closing = closing;
  }

  /** Resolves once the run has its id. */
  async start(caller: Caller, given: z.output<typeof runRequest>): Promise<LiveRun> {
    const request = withGroup(caller, this.#settings.agent, given);
    const { query, labels, language, verify: command } = request;
    const hosts = this.#admit(caller, request);
    return this.#launch(caller, { hosts, channel: WEB, labels, language }, (options, run) => {
      const place = { host: run.summary.host, channel: WEB };
      const reporting = { runId: () => run.summary.id, emit: run.emit.bind(run) };
      const verify = command ? gatedVerifier(options, { command, ...place, ...reporting }) : undefined;
      return { options, task: { query, verify } };
    });
  }

  async plan(caller: Caller, { lesson: id, host, labels, values }: z.output<typeof planRequest>): Promise<Plan> {
    const { agent } = this.#settings;
    if (!agent) throw noModel();
    const [onHost = ""] = hostsForRun(caller, { host });
    return planFor(caller.evolver, agent, { id, host: onHost, labels, values });
  }

  /** Like `start`, for a run that applies one lesson and asks no model. Its fix passes the gate like any change. */
  async apply(caller: Caller, request: z.output<typeof applyRequest>): Promise<LiveRun> {
    const { host, labels, values, language, digest } = request;
    const plan = await this.plan(caller, request);
    if (plan.status !== "ready") throw new EvolverError("invalid_input", plan.message);
    if (digest !== undefined && digest !== plan.digest) {
      throw new EvolverError(
        "conflict",
        coded("apply_plan_changed")`The lesson has changed since it was shown. Read it again.`,
      );
    }
    const task = lessonTask({ id: plan.id, values });
    const hosts = this.#admit(caller, { host });
    return this.#launch(caller, { hosts, channel: WEB, labels, language }, (options) => ({ options, task }));
  }

  /** A run that changes nothing and asks nobody, whatever the server's mode. Resolves with its events when it ends. */
  async diagnose(owner: Owner, alert: Alert, task: Task, plugin: Plugin, language: Language): Promise<RunEvent[]> {
    const run = await this.#launch(
      owner,
      { hosts: [alert.host], alert, channel: ALERT, labels: task.labels, language },
      (options) => ({
        options: { ...options, mode: "read-only", approve: undefined, plugins: [...(options.plugins ?? []), plugin] },
        task,
      }),
    );
    await this.#active.get(run);
    return run.log.after(0).map(({ event }) => event);
  }

  /** Returns the hosts of a person's run, or throws if it may not start. */
  #admit(caller: Caller, request: { host?: string; hosts?: string[] }): string[] {
    const { agent, limits } = this.#settings;
    if (!agent) throw noModel();
    const hosts = hostsForRun(caller, request);
    if (this.activeIn(caller.scope, WEB) >= limits.runs) {
      throw new ServerError("rate_limited", `${limits.runs} runs are in progress. Wait for one to end.`);
    }
    return hosts;
  }

  #launch(
    { scope, evolver }: Owner,
    { hosts, channel, language, ...setting }: Setting,
    prepare: Prepare,
  ): Promise<LiveRun> {
    const { agent, limits, warn } = this.#settings;
    if (this.#closing.aborted) throw shuttingDown();
    if (!agent) throw noModel();

    const labels = agent.labels ? { ...agent.labels(hosts), ...setting.labels } : setting.labels;
    return new Promise((resolve, reject) => {
      const run: LiveRun = new LiveRun({
        hosts,
        channel,
        labels,
        alert: setting.alert,
        approvalMs: limits.approvalMs,
        closing: this.#closing,
        onChange: (summary, entry) => {
          resolve(run);
          for (const [listener, who] of this.#listeners) if (this.#canSee(who, run)) listener(summary, entry);
        },
      });
      const given = agent.options({ scope, hosts });
      const usual: AgentOptions = {
        ...given,
        language: language ?? given.language,
        memory: evolver,
        approve: (question, { signal }) => run.ask(question, signal),
      };
      const { options, task } = prepare(usual, run);
      const events = (agent.create ?? createAgent)(options).run({
        ...task,
        labels,
        host: run.summary.host,
        hosts,
        channel,
        signal: run.signal,
      });

      this.#runs.set(run, scope);
      const ended = run
        .follow(events)
        .catch((error: unknown) => warn("run_failed", `A run broke off: ${messageOf(error)}`))
        .finally(() => {
          this.#active.delete(run);
          reject(new ServerError("internal", "The run did not start. The server's log says why."));
          const alike = this.#endedIn(scope).filter((other) => other.summary.channel === channel);
          for (const old of alike.slice(0, -ENDED_RUNS_KEPT)) this.#runs.delete(old);
          void run.reportLearning(evolver);
        });
      this.#active.set(run, ended);
    });
  }

  list(caller: Caller): Run[] {
    return [...this.#runs.keys()].flatMap((run) => (this.#canSee(caller, run) ? run.summary : [])).reverse();
  }

  get(caller: Caller, id: string): LiveRun {
    const found = [...this.#runs.keys()].find((run) => run.summary.id === id && this.#canSee(caller, run));
    if (found) return found;
    throw new EvolverError("not_found", `There is no run ${clip(id, 80)}. An older one is kept only as its episode.`);
  }

  /** A token that is limited to some hosts can say that a command only reads on those hosts alone. */
  answer(caller: Caller, id: string, approvalId: string, answer: ApprovalAnswer): void {
    const { hosts } = caller;
    const limited = answer.decision === "reads" && this.#settings.agent?.hosts.some((host) => !hosts.includes(host));
    this.get(caller, id).answer(approvalId, limited ? { decision: "reads", hosts } : answer);
  }

  /** Brings the outcome of the caller's ended runs, or of one, up to date, and tells subscribers of any change. */
  async refresh({ scope, evolver }: Caller, id?: string): Promise<void> {
    const ended = this.#endedIn(scope).filter((run) => id === undefined || run.summary.id === id);
    await Promise.all(ended.map((run) => run.refresh(evolver)));
  }

  /** Returns a function that ends the subscription. */
  subscribe(caller: Caller, listener: Listener): () => void {
    this.#listeners.set(listener, caller);
    return () => void this.#listeners.delete(listener);
  }

  activeIn(scope: string, channel?: string): number {
    const inScope = [...this.#active.keys()].filter((run) => this.#runs.get(run) === scope);
    return inScope.filter((run) => channel === undefined || run.summary.channel === channel).length;
  }

  /** Drops ended runs whose episodes were erased, since they hold the same text. Without `ids`, all of the scope's. */
  discard(scope: string, ids?: string[]): void {
    for (const run of this.#endedIn(scope)) if (ids?.includes(run.summary.id) ?? true) this.#runs.delete(run);
  }

  /** Resolves when all have ended and are recorded. One that waits for a person is interrupted at once. */
  async finish(graceMs: number): Promise<void> {
    const runs = [...this.#active.keys()];
    for (const run of runs) if (run.summary.state === "waiting") run.cancel();
    const timer = setTimeout(() => {
      for (const run of runs) run.cancel();
    }, graceMs);
    await Promise.all(this.#active.values());
    clearTimeout(timer);
  }

  #endedIn(scope: string): LiveRun[] {
    return [...this.#runs].flatMap(([run, runScope]) => (runScope === scope && !this.#active.has(run) ? run : []));
  }

  #canSee({ scope, hosts }: Caller, run: LiveRun): boolean {
    return (
      run.summary.id !== "" && this.#runs.get(run) === scope && run.summary.hosts.every((host) => hosts.includes(host))
    );
  }
}

function hostsForRun(
  caller: Caller,
  { host = caller.hosts[0], hosts = [] }: { host?: string; hosts?: string[] },
): string[] {
  if (host === undefined) throw new ServerError("forbidden", "This token may reach no host.");
  const wanted = [...new Set([host, ...hosts])];
  const unknownHost = wanted.find((name) => !caller.hosts.includes(name));
  if (unknownHost === undefined) return wanted;
  throw new ServerError("forbidden", `"${unknownHost}" is not one of this token's hosts: ${caller.hosts.join(", ")}.`);
}
