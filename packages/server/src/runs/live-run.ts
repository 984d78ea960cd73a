import type { ApproveOptions } from "@evolver/agent";
import { type AgentEvent, type ApprovalAnswer, type ApprovalRequest, EvolverError } from "@evolver/core";
import type { Kept, KeptChanges } from "@evolver/learn";
import type { Run } from "../contract/runs.ts";
import { EventLog } from "./event-log.ts";

/** The run waits until these are stored, so that no command starts, and none ends, without a trace. */
const CHECKPOINTS = new Set<AgentEvent["type"]>(["run-start", "decision", "tool-result"]);

interface LiveRunOptions {
  /** `thread` is absent for a run that begins one. */
  about: Pick<Run, "hosts" | "channel" | "labels" | "verify" | "alert" | "continues" | "startedAt"> & {
    thread?: string;
  };
  approvalMs: number;
  /** Aborts when the server begins to shut down. */
  closing: AbortSignal;
  onChange(change: "summary" | "log"): void;
  /** Never rejects. */
  save(): Promise<void>;
}

/** A run of this process. It belongs to no connection, and goes on when its clients leave. */
export class LiveRun {
  readonly log = new EventLog();
  readonly corrections: KeptChanges[] = [];
  /** Its id is empty until the agent has given one. */
  summary: Run;
  readonly #options: LiveRunOptions;
  readonly #interrupt = new AbortController();
  #question: (Pick<ApproveOptions, "problemWithEdit"> & { settle(answer: ApprovalAnswer): void }) | undefined;

  constructor(options: LiveRunOptions) {
    this.#options = options;
    const { thread = "", ...about } = options.about;
    this.summary = { id: "", query: "", host: about.hosts[0] ?? "", ...about, thread, state: "running" };
  }

  get signal(): AbortSignal {
    return this.#interrupt.signal;
  }

  cancel(why: "operator" | "shutdown"): void {
    this.#interrupt.abort(why);
  }

  async emit(event: AgentEvent): Promise<void> {
    const { at } = this.log.add(event);
    if (event.type === "run-start") {
      this.#update({ id: event.runId, query: event.query, thread: this.summary.thread || event.runId });
    }
    this.#options.onChange("log");
    if (event.type === "run-end") {
      const { stop, outcome, usage, recorded } = event;
      const interrupted = stop === "aborted" && this.signal.reason === "shutdown" ? "shutdown" : undefined;
      this.#update({ state: "ended", interrupted, approval: undefined, end: { at, stop, outcome, usage, recorded } });
    }
    if (CHECKPOINTS.has(event.type)) await this.#options.save();
  }

  /** For a run whose events broke off before `run-end`. */
  end(): void {
    if (this.summary.state !== "ended") this.#update({ state: "ended", approval: undefined });
  }

  noteCorrection({ records, runs, changes }: Kept): void {
    // An outcome's note is text of another run, which may be forgotten before this one.
    this.corrections.push({ ...changes, runs: changes.runs.map(({ id, status }) => ({ id, status })) });
    const before = this.summary.kept;
    const joined = (earlier: string[] = [], ids: string[]): string[] => [...new Set([...earlier, ...ids])];
    const ids = records.map(({ id }) => id);
    this.#update({ kept: { records: joined(before?.records, ids), runs: joined(before?.runs, runs) } });
    void this.#options.save();
  }

  /** Resolves with the first answer of any operator, or as unanswered. */
  async ask(request: ApprovalRequest, { signal, problemWithEdit }: ApproveOptions): Promise<ApprovalAnswer> {
    const { approvalMs, closing, save } = this.#options;
    if (closing.aborted) this.cancel("shutdown");
    if (signal.aborted) return { decision: "unanswered" };
    return new Promise((resolve) => {
      const giveUp = (): void => this.#question?.settle({ decision: "unanswered" });
      const timer = setTimeout(giveUp, approvalMs);
      signal.addEventListener("abort", giveUp);
      const settle = (answer: ApprovalAnswer): void => {
        this.#question = undefined;
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.#update({ state: "running", approval: undefined });
        resolve(answer);
      };
      this.#question = { settle, problemWithEdit };
      const expiresAt = new Date(Date.now() + approvalMs).toISOString();
      this.#update({ state: "waiting", approval: { request, expiresAt } });
      // By then the request's event has arrived.
      setImmediate(save);
    });
  }

  /** An edit that could not run is refused, and the question stays open. */
  async answer(approvalId: string, answer: ApprovalAnswer): Promise<void> {
    const question = this.summary.approval?.request.id === approvalId ? this.#question : undefined;
    const problem = answer.decision === "edit" ? await question?.problemWithEdit(answer.input as object) : undefined;
    if (!question || question !== this.#question) throw notWaiting();
    if (problem !== undefined) throw new EvolverError("invalid_input", problem);
    question.settle(answer);
  }

  #update(change: Partial<Run>): void {
    this.summary = { ...this.summary, ...change };
    this.#options.onChange("summary");
  }
}

export function notWaiting(): EvolverError {
  return new EvolverError("conflict", "The run is not waiting on that question: it was answered, or has expired.");
}
