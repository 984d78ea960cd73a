import { applyRequest as lessonTask } from "@evolver/agent";
import { type ApprovalAnswer, coded, EvolverError, type Language, type Plugin, within } from "@evolver/core";
import { corrections, type Evolver } from "@evolver/learn";
import type * as z from "zod";
import type { Caller } from "../access/callers.ts";
import type { Alert } from "../alerts/alert.ts";
import type { applyRequest, Plan, planRequest } from "../contract/apply.ts";
import type { runRequest } from "../contract/requests.ts";
import { ALERT, type Run, type RunEvent, WEB } from "../contract/runs.ts";
import { noModel, ServerError, shuttingDown } from "../errors.ts";
import type { Settings } from "../options.ts";
import { asOnlyFollowUp, carriedOn, conversationOf, takeBackCorrections } from "./follow-up.ts";
import { withGroup } from "./groups.ts";
import { type Launch, launch, type Task } from "./launch.ts";
import { type LiveRun, notWaiting } from "./live-run.ts";
import { planFor } from "./plan.ts";
import { RunViews } from "./run-views.ts";
import { ScopeRuns } from "./scope-runs.ts";

type StartRequest = z.output<typeof runRequest>;

/** Starts and steers the runs of every scope. */
export class Runs {
  readonly #settings: Settings;
  readonly #closing: AbortSignal;
  readonly #stopped = new AbortController();
  readonly #scopes = new Map<string, ScopeRuns>();
  readonly #keepingUp: Promise<void>[] = [];

  constructor(settings: Settings, evolvers: Map<string, Evolver>, closing: AbortSignal) {
    this.#settings = settings;
    this.#closing = closing;
    for (const [scope, evolver] of evolvers) this.#scopes.set(scope, new ScopeRuns(scope, evolver, settings, closing));
  }

  /** Resolves once the runs that an earlier process on this machine left unfinished are ended. */
  async open(): Promise<void> {
    for (const runs of this.#scopes.values()) {
      await runs.tick();
      this.#keepingUp.push(runs.keepUp(this.#stopped.signal));
    }
  }

  seenBy(caller: Caller): RunViews {
    return new RunViews(this.#of(caller), caller);
  }

  /** Resolves once the run has its id, and is stored. */
  async start(caller: Caller, given: StartRequest): Promise<Run> {
    const request = withGroup(caller, this.#settings.agent, given);
    if (request.continues === undefined)
      return this.#startAsPerson(caller, request, { task: { query: request.query } });

    const runs = this.#of(caller);
    const before = await this.seenBy(caller).kept(request.continues);
    const carried = {
      ...request,
      ...carriedOn(before, request),
      language: request.language ?? before.request.language,
    };
    return asOnlyFollowUp(runs.store, before.run, async (thread) => {
      const labels = { ...this.#settings.agent?.labels?.(hostsForRun(caller, carried)), ...carried.labels };
      const conversation = await conversationOf(thread, { host: carried.host, channel: WEB, labels }, runs);
      return this.#startAsPerson(caller, carried, {
        task: { query: request.query, conversation },
        follows: before.run,
        adjust(usual, run) {
          const plugin = corrections(runs.evolver, { onKept: (kept) => run.noteCorrection(kept) });
          // A server's own configuration may have the plugin too, and a tool can be given only once.
          const plugins = [...(usual.plugins ?? []).filter(({ name }) => name !== plugin.name), plugin];
          return { ...usual, plugins };
        },
      });
    });
  }

  async plan(caller: Caller, { lesson: id, host, labels, values }: z.output<typeof planRequest>): Promise<Plan> {
    const { agent } = this.#settings;
    if (!agent) throw noModel();
    const [onHost = ""] = hostsForRun(caller, { host });
    return planFor(caller.evolver, agent, { id, host: onHost, labels, values });
  }

  /** Like `start`, for a run that applies one lesson and asks no model. Its fix passes the gate like any change. */
  async apply(caller: Caller, request: z.output<typeof applyRequest>): Promise<Run> {
    const { values, digest } = request;
    const plan = await this.plan(caller, request);
    if (plan.status !== "ready") throw new EvolverError("invalid_input", plan.message);
    if (digest !== undefined && digest !== plan.digest) {
      throw new EvolverError(
        "conflict",
        coded("apply_plan_changed")`The lesson has changed since it was shown. Read it again.`,
      );
    }
    return this.#startAsPerson(caller, request, { task: lessonTask({ id: plan.id, values }) });
  }

  /** A run that changes nothing and asks nobody, whatever the server's mode. Resolves with its events when it ends. */
  async diagnose(
    owner: Pick<Caller, "scope">,
    alert: Alert,
    task: Task,
    plugin: Plugin,
    language: Language,
  ): Promise<RunEvent[]> {
    const { run, done } = await this.#launch(owner, {
      hosts: [alert.host],
      channel: ALERT,
      alert,
      language,
      task,
      adjust: (usual) => ({
        ...usual,
        mode: "read-only",
        approve: undefined,
        plugins: [...(usual.plugins ?? []), plugin],
      }),
    });
    await done;
    return run.log.after(0).map(({ event }) => event);
  }

  /** A token that is limited to some hosts can say that a command only reads on those hosts alone. */
  async answer(caller: Caller, id: string, approvalId: string, answer: ApprovalAnswer): Promise<void> {
    const { hosts } = caller;
    const limited = answer.decision === "reads" && this.#settings.agent?.hosts.some((host) => !hosts.includes(host));
    const run = await this.#steerable(caller, id);
    if (!run) throw notWaiting();
    await run.answer(approvalId, limited ? { decision: "reads", hosts } : answer);
  }

  async cancel(caller: Caller, id: string): Promise<void> {
    (await this.#steerable(caller, id))?.cancel("operator");
  }

  async takeBack(caller: Caller, id: string): Promise<void> {
    const runs = this.#of(caller);
    const kept = await this.seenBy(caller).kept(id);
    await takeBackCorrections(kept, runs.store, runs.evolver);
    for (const each of [id, ...(kept.run.kept?.runs ?? [])]) await runs.refresh(each);
  }

  /** Tells subscribers of a run whose episode was changed. */
  refresh(caller: Caller, id: string): Promise<void> {
    return this.#of(caller).refresh(id);
  }

  /** Those of this process. */
  activeIn(scope: string, channel?: string): number {
    const active = [...this.#of({ scope }).own.keys()].filter(({ summary }) => summary.state !== "ended");
    return active.filter(({ summary }) => channel === undefined || summary.channel === channel).length;
  }

  /** Resolves when all have ended and are recorded. One that waits for a person is interrupted at once. */
  async finish(graceMs: number): Promise<void> {
    const own = [...this.#scopes.values()].flatMap((runs) => [...runs.own]);
    for (const [run] of own) if (run.summary.state === "waiting") run.cancel("shutdown");
    const timer = setTimeout(() => {
      for (const [run] of own) run.cancel("shutdown");
    }, graceMs);
    await Promise.all(own.map(([, { done }]) => done));
    clearTimeout(timer);
    this.#stopped.abort();
    await within(graceMs, undefined, () => Promise.all(this.#keepingUp)).catch(() => {});
  }

  async #startAsPerson(
    caller: Caller,
    request: Pick<StartRequest, "host" | "hosts" | "labels" | "language" | "verify">,
    { task, ...rest }: Pick<Launch, "task" | "adjust" | "follows">,
  ): Promise<Run> {
    const { agent, limits } = this.#settings;
    const { labels, language, verify } = request;
    if (!agent) throw noModel();
    const hosts = hostsForRun(caller, request);
    if (this.activeIn(caller.scope, WEB) >= limits.runs) {
      throw new ServerError("rate_limited", `${limits.runs} runs are in progress. Wait for one to end.`);
    }
    const { run } = await this.#launch(caller, {
      ...rest,
      hosts,
      channel: WEB,
      language,
      verify,
      task: { ...task, labels },
    });
    return run.summary;
  }

  #launch(owner: Pick<Caller, "scope">, what: Launch): ReturnType<typeof launch> {
    if (this.#closing.aborted) throw shuttingDown();
    return launch(this.#of(owner), what, this.#settings, this.#closing);
  }

  /** undefined for a run that has ended. */
  async #steerable(caller: Caller, id: string): Promise<LiveRun | undefined> {
    const views = this.seenBy(caller);
    const live = views.live(id);
    if (live || !(await views.kept(id)).owner) return live;
    throw new EvolverError(
      "conflict",
      coded("run_elsewhere")`The run is going on at another server. Answer or cancel it there.`,
    );
  }

  #of({ scope }: Pick<Caller, "scope">): ScopeRuns {
    return this.#scopes.get(scope) as ScopeRuns;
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
