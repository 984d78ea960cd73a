import { createHash } from "node:crypto";
import { EPISODE_LIMITS, type Episode, type Step } from "@evolver/core";
import { toStep } from "./step.ts";
import { BOOKKEEPING_TOOL } from "./wording.ts";

/** What an agent did, whichever format told of it. */
export type RunEvent =
  /** A piece of what the agent said. What it says after its last call is the answer. */
  | { type: "text"; text: string }
  | { type: "call"; id: string; tool: string; input: unknown }
  /** Without `ok` or `exitCode`, they are read from `output`. */
  | { type: "result"; id: string; output?: unknown; ok?: boolean; exitCode?: number; refused?: Step["refused"] }
  /** Reports with the same `id` replace each other; the others add up. */
  | { type: "usage"; id?: string; inputTokens: number; outputTokens: number; cachedTokens?: number };

const ANSWER_LENGTH = 1_000_000;

/** Gathers one task's events into steps and an answer. A call that never gets a result is no step. */
export class Run {
  readonly steps: Step[] = [];
  answer = "";
  lastTool = "";
  readonly #callIds: string[] = [];
  readonly #waiting = new Map<string, Extract<RunEvent, { type: "call" }>>();
  readonly #usage = new Map<string | number, Extract<RunEvent, { type: "usage" }>>();

  add(event: RunEvent): void {
    if (event.type === "usage") this.#usage.set(event.id ?? this.#usage.size, event);
    else if (event.type === "text") this.answer += this.answer.length < ANSWER_LENGTH ? event.text : "";
    else if (event.type === "call") {
      this.answer = "";
      this.lastTool = event.tool;
      if (this.#waiting.size <= EPISODE_LIMITS.steps) this.#waiting.set(event.id, event);
    } else {
      const call = this.#waiting.get(event.id);
      this.#waiting.delete(event.id);
      // One step past the limit is enough for the episode to be refused.
      if (!call || BOOKKEEPING_TOOL.test(call.tool) || this.steps.length > EPISODE_LIMITS.steps) return;
      this.steps.push(toStep(call, event));
      this.#callIds.push(call.id);
    }
  }

  /** An id for the run as it stood after each step, the same however often and from wherever it is read. */
  ids(request: string): string[] {
    const hash = createHash("sha256").update(request);
    const parts = this.steps.length > 0 ? this.steps.map((step, i) => [this.#callIds[i], step]) : [this.answer.trim()];
    return parts.map(
      (part) =>
        `task-${hash
          .update(JSON.stringify(inKeyOrder(part, EPISODE_LIMITS.nesting)))
          .copy()
          .digest("hex")
          .slice(0, 24)}`,
    );
  }

  fields(): Pick<Episode, "steps" | "answer" | "usage"> {
    const usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0 };
    for (const report of this.#usage.values()) {
      usage.inputTokens += report.inputTokens;
      usage.outputTokens += report.outputTokens;
      usage.cachedTokens += report.cachedTokens ?? 0;
    }
    const answer = this.answer.trim();
    return { steps: this.steps, ...(answer && { answer }), ...(this.#usage.size > 0 && { usage }) };
  }
}

/** Tools that rewrite a transcript may sort its keys. What nests deeper than an episode may is left out. */
function inKeyOrder(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return null;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.map(([key, part]) => [key, inKeyOrder(part, depth - 1)]);
}
