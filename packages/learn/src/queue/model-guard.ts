import { estimateTokens, type Llm, type LlmReply, type LlmRequest, messageOf, type Usage, within } from "@evolver/core";
import { SPENDING, type Spending } from "../commit/spending.ts";
import type { Engine } from "../engine.ts";

/** After this many faults in a row the model is left alone for a while. */
const FAULTS_BEFORE_REST = 3;
const REST_MS = 300_000;

/** Keeps learning's use of a model within a deadline and a daily budget, and away from a model that keeps failing. */
export class ModelGuard {
  readonly #llm: Llm;
  readonly #engine: Engine;
  #faults = 0;
  #restUntil = 0;
  #spentOn: string | undefined;

  constructor(llm: Llm, engine: Engine) {
    this.#llm = llm;
    this.#engine = engine;
  }

  /** Never throws for the model's faults. What it spends is added to `usage`. */
  async ask(request: LlmRequest, usage: Usage, signal: AbortSignal): Promise<LlmReply | undefined> {
    const { now, modelTimeoutMs } = this.#engine;
    if (now() < this.#restUntil || !(await this.#affords(request))) return undefined;
    try {
      const reply = await within(modelTimeoutMs, signal, (limit) => this.#llm.generate(request, { signal: limit }));
      this.#faults = 0;
      usage.inputTokens += reply.usage.inputTokens || sizeOf(request);
      usage.outputTokens += reply.usage.outputTokens;
      return reply;
    } catch (error) {
      signal.throwIfAborted();
      const rests = ++this.#faults >= FAULTS_BEFORE_REST;
      if (rests) this.#restUntil = now() + REST_MS;
      const span = rests ? `for the next ${REST_MS / 60_000} minutes` : "this time";
      this.#engine.warn("model_fallback", `Learning by rules ${span}. ${this.#llm.id}: ${messageOf(error)}`);
      return undefined;
    }
  }

  async #affords(request: LlmRequest): Promise<boolean> {
    const { now, documents, dailyTokens } = this.#engine;
    const today = new Date(now()).toISOString().slice(0, 10);
    const spending = await documents.data<Spending>(SPENDING);
    if ((spending?.day === today ? spending.tokens : 0) + sizeOf(request) <= dailyTokens) return true;
    if (this.#spentOn !== today) {
      this.#engine.warn("budget_spent", `Learning has used its ${dailyTokens} tokens for today, and goes on by rules.`);
    }
    this.#spentOn = today;
    return false;
  }
}

function sizeOf({ system = "", messages }: LlmRequest): number {
  return estimateTokens(system + messages.map(({ content }) => content).join(""));
}
