import { EvolverError, type LlmReply, type StopReason } from "@evolver/core";
import type { ConversationEntry } from "../conversation/conversation.ts";
import { boundMemory } from "../conversation/injected-memory.ts";
import { memoryAllowance, recallForError } from "./memory.ts";
import { askModel } from "./model.ts";
import { repetitionIn } from "./repetition.ts";
import type { Run } from "./run.ts";
import { takeStep } from "./step.ts";
import { type Limit, summarise } from "./summary.ts";

export interface Ending {
  stop: StopReason;
  answer: string;
}

const UNUSABLE_REPLIES = 3;

/** Thinks and acts until the model answers or a limit is met. Throws when interrupted, and when the model fails. */
export async function loop(run: Run): Promise<Ending> {
  const history: unknown[] = [];
  for (;;) {
    run.events.signal.throwIfAborted();
    const limit = limitMet(run, history);
    if (limit) return { stop: limit, answer: await summarise(run, limit) };
    const reply = await usableReply(run);
    if (!reply) continue;
    if (reply.stop === "refusal") return { stop: "refusal", answer: reply.text };
    if (!callsTools(reply)) return { stop: "answered", answer: reply.text };
    await act(run, reply, history);
  }
}

function limitMet({ settings: { budget }, deadline, usage }: Run, history: unknown[]): Limit | undefined {
  if (deadline.signal.aborted) return "time";
  if (repetitionIn(history) === "loop") return "loop";
  if (history.length >= budget.steps) return "steps";
  return usage.inputTokens + usage.outputTokens >= budget.tokens ? "tokens" : undefined;
}

function callsTools(reply: LlmReply): boolean {
  return reply.stop === "tool" && reply.toolCalls.length > 0;
}

/** A reply that was cut off is void, since a call in it may look whole and not be. undefined: the run must stop. */
async function usableReply(run: Run): Promise<LlmReply | undefined> {
  for (let attempt = 1; !limitMet(run, []); attempt++) {
    const reply = await askModel(run, run.signal).catch((error: unknown) => {
      if (!run.signal.aborted) throw error;
    });
    if (!reply) return undefined;
    const cutOff = reply.stop === "length";
    if (!cutOff && (reply.stop === "refusal" || callsTools(reply) || reply.text.trim())) return reply;
    const fault = cutOff ? "cut off at its length limit" : "empty";
    if (attempt === UNUSABLE_REPLIES) {
      throw new EvolverError("model_bad_reply", `The model's reply was ${fault}, ${attempt} times in a row.`);
    }
    run.events.emit({ type: "retry", reason: `the reply was ${fault}` });
    run.conversation.entries.push({ role: "notice", content: cutOff ? run.notices.cutOff : run.notices.empty });
  }
  return undefined;
}

/** Calls run in order, since one may depend on another. They join the conversation together with their results. */
async function act(run: Run, { text, toolCalls, replay }: LlmReply, history: unknown[]): Promise<void> {
  const exchange: ConversationEntry[] = [{ role: "assistant", content: text, toolCalls, ...(replay && { replay }) }];
  for (const call of toolCalls) {
    const limit = limitMet(run, history);
    // These calls are paid for, and running them spends no tokens.
    if (run.signal.aborted || (limit && limit !== "tokens")) {
      exchange.push({ role: "tool", callId: call.id, content: run.notices.skipped, isError: true });
      continue;
    }
    const { content, ok, ran } = await takeStep(run, call);
    history.push([call.name, call.input, content]);
    const hint = repetitionIn(history) === "repeat" ? `\n${run.notices.repeated}` : "";
    exchange.push({ role: "tool", callId: call.id, content: content + hint, ...(!ok && { isError: true }) });
    const memory = ran && (await recallForError(run, call.id, ran, exchange));
    if (memory) exchange.push(memory);
  }
  run.conversation.entries.push(...exchange);
  boundMemory(run.conversation, memoryAllowance(run), run.taskMemory);
}
