import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type AgentEvent, type ApprovalAnswer, type ApprovalRequest, EvolverError, type Labels } from "@evolver/core";
import type { EpisodeView, Evolver } from "@evolver/learn";
import type { Run, RunEntry, RunEvent } from "../contract/runs.ts";
import { EventLog } from "./event-log.ts";

const LEARNING_TIMEOUT_MS = 10 * 60_000;
const LONGEST_POLL_MS = 5_000;

interface LiveRunOptions {
  /** The first is the default. */
  hosts: string[];
  channel: string;
  labels?: Labels;
  alert?: Run["alert"];
  approvalMs: number;
  /** Aborts when the server begins to shut down. */
  closing: AbortSignal;
  /** `entry` is absent when it is the summary that changed. */
  onChange(run: Run, entry?: RunEntry): void;
}

/** One run as clients see it. It belongs to no connection, and goes on when they leave. */
export class LiveRun {
  readonly log = new EventLog();
  /** Its id is empty until the agent has given one. */
  summary: Run;
  readonly #options: LiveRunOptions;
  readonly #interrupt = new AbortController();
  #resolveApproval: ((answer: ApprovalAnswer) => void) | undefined;

  constructor(options: LiveRunOptions) {
    this.#options = options;
    const { hosts, channel, labels, alert } = options;
    const place = { host: hosts[0] ?? "", hosts, channel, labels, alert };
    this.summary = { id: "", query: "", ...place, startedAt: new Date().toISOString(), state: "running" };
  }

  get signal(): AbortSignal {
    return this.#interrupt.signal;
  }

  cancel(): void {
    this.#interrupt.abort();
  }

  emit(event: RunEvent): void {
    if (event.type === "run-start") this.#update({ id: event.runId, query: event.query });
    const entry = this.log.add(event);
    this.#options.onChange(this.summary, entry);
    if (event.type === "run-end") {
      const { stop, outcome, usage, recorded } = event;
      this.#update({ state: "ended", approval: undefined, end: { at: entry.at, stop, outcome, usage, recorded } });
    }
  }

  async follow(events: AsyncIterable<AgentEvent>): Promise<void> {
    try {
      for await (const event of events) this.emit(event);
    } finally {
      if (this.summary.state !== "ended" && this.summary.id) this.#update({ state: "ended", approval: undefined });
    }
  }

  /** Resolves with the first answer of any operator, or as unanswered. */
  async ask(request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer> {
    const { approvalMs, closing } = this.#options;
    if (closing.aborted) this.cancel();
    if (signal.aborted) return { decision: "unanswered" };
    return new Promise((resolve) => {
      const giveUp = (): void => this.#resolveApproval?.({ decision: "unanswered" });
      const timer = setTimeout(giveUp, approvalMs);
      signal.addEventListener("abort", giveUp);
      this.#resolveApproval = (answer) => {
        this.#resolveApproval = undefined;
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.#update({ state: "running", approval: undefined });
        resolve(answer);
      };
      const expiresAt = new Date(Date.now() + approvalMs).toISOString();
      this.#update({ state: "waiting", approval: { request, expiresAt } });
    });
  }

  answer(approvalId: string, answer: ApprovalAnswer): void {
    if (this.summary.approval?.request.id !== approvalId) {
      throw new EvolverError("conflict", "The run is not waiting on that question: it was answered, or has expired.");
    }
    this.#resolveApproval?.(answer);
  }

  /** Asks the store and not this process's learner, since a worker elsewhere may take the episode. */
  async reportLearning({ episodes }: Evolver): Promise<void> {
    const { id: episodeId, end } = this.summary;
    const { closing } = this.#options;
    const deadline = performance.now() + LEARNING_TIMEOUT_MS;
    for (
      let pause = 25;
      end?.recorded && performance.now() < deadline;
      pause = Math.min(pause * 1.5, LONGEST_POLL_MS)
    ) {
      await sleep(pause, undefined, { ref: false });
      if (closing.aborted) return;
      const view = await episodes.get(episodeId).catch(() => undefined);
      if (view?.state === "set-aside") return this.emit({ type: "set-aside", episodeId, message: view.error ?? "" });
      if (view?.learned) {
        this.emit({ type: "learned", episodeId, outcome: view.outcome, ...view.learned });
        return this.#updateFromEpisode(view);
      }
    }
  }

  /** Feedback from any process may have corrected the outcome. If the store fails, the last known outcome stays. */
  async refresh({ episodes }: Evolver): Promise<void> {
    const { id, end } = this.summary;
    const view = end?.recorded && (await episodes.get(id).catch(() => undefined));
    if (view) this.#updateFromEpisode(view);
  }

  #updateFromEpisode({ outcome, learned }: EpisodeView): void {
    const { end } = this.summary;
    if (!end || isDeepStrictEqual([outcome, learned], [end.outcome, this.summary.learned])) return;
    this.#update({ end: { ...end, outcome }, learned });
  }

  #update(change: Partial<Run>): void {
    this.summary = { ...this.summary, ...change };
    this.#options.onChange(this.summary);
  }
}
