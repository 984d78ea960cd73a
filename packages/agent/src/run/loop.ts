import { EvolverError, type LlmReply, type StopReason } from "@evolver/core";
import type { ConversationEntry } from "../conversation/conversation.ts";
import { trimMemory } from "../conversation/injected-memory.ts";
import { runAnyCall } from "./composite-call.ts";
import { memoryTokenLimit, recallForError } from "./memory.ts";
import { askModel } from "./model.ts";
import { detectRepetition } from "./repetition.ts";
import type { Run } from "./state.ts";
import { type Limit, summariseStoppedRun } from "./summary.ts";

export interface LoopResult {
  stop: StopReason;
  answer: string;
}

const MAX_UNUSABLE_REPLIES = 3;

/** Thinks and acts until the model answers or a limit is met. Throws when interrupted, and when the model fails. */
export async function runLoop(run: Run): Promise<LoopResult> {
  const history: unknown[] = [];
  for (;;) {
    run.events.signal.throwIfAborted();
    const limit = reachedLimit(run, history);
    if (limit) return { stop: limit, answer: await summariseStoppedRun(run, limit) };
    const reply = await usableReply(run);
    if (!reply) continue;
    if (reply.stop === "refusal") return { stop: "refusal", answer: reply.text };
    if (!callsTools(reply)) return { stop: "answered", answer: reply.text };
    const answer = await runToolCalls(run, reply, history);
    if (answer === undefined || run.signal.aborted) continue;
    run.events.emit({ type: "text", delta: run.redactor.text(answer) });
    return { stop: "answered", answer };
  }
}

function reachedLimit({ settings: { budget }, deadline, usage }: Run, history: unknown[]): Limit | undefined {
  if (deadline.signal.aborted) return "time";
  if (detectRepetition(history) === "loop") return "loop";
  if (history.length >= budget.steps) return "steps";
  return usage.inputTokens + usage.outputTokens >= budget.tokens ? "tokens" : undefined;
}

function callsTools(reply: LlmReply): boolean {
  return reply.stop === "tool" && reply.toolCalls.length > 0;
}

/** Asks again after an empty or cut-off reply, whose calls may be incomplete. undefined: the run must stop. */
async function usableReply(run: Run): Promise<LlmReply | undefined> {
  for (let attempt = 1; !reachedLimit(run, []); attempt++) {
    const reply = await askModel(run, run.signal).catch((error: unknown) => {
      if (!run.signal.aborted) throw error;
    });
    if (!reply) return undefined;
    const cutOff = reply.stop === "length";
    if (!cutOff && (reply.stop === "refusal" || callsTools(reply) || reply.text.trim())) return reply;
    const fault = cutOff ? "cut off at its length limit" : "empty";
    if (attempt === MAX_UNUSABLE_REPLIES) {
      throw new EvolverError("model_bad_reply", `The model's reply was ${fault}, ${attempt} times in a row.`);
    }
    run.events.emit({ type: "retry", reason: `the reply was ${fault}` });
    run.conversation.entries.push({ role: "notice", content: cutOff ? run.notices.cutOff : run.notices.empty });
  }
  return undefined;
}

/**
 * Calls run in order, since one may depend on another. They join the conversation together with their results. Returns
 * the answer that a tool gave, if its call was the only one: the model must see what any other did.
 */
async function runToolCalls(
  run: Run,
  { text, toolCalls, replay }: LlmReply,
  history: unknown[],
): Promise<string | undefined> {
  let finalAnswer: string | undefined;
  const exchange: ConversationEntry[] = [{ role: "assistant", content: text, toolCalls, ...(replay && { replay }) }];
  for (const call of toolCalls) {
    const limit = reachedLimit(run, history);
    // The token limit does not skip these calls: the model has already written them, and running them costs none.
    if (run.signal.aborted || (limit && limit !== "tokens")) {
      exchange.push({ role: "tool", callId: call.id, content: run.notices.skipped, isError: true });
      continue;
    }
    const { content, ok, ran, answer } = await runAnyCall(run, call);
    if (toolCalls.length === 1) finalAnswer = answer;
    history.push([call.name, call.input, content]);
    const hint = detectRepetition(history) === "repeat" ? `\n${run.notices.repeated}` : "";
    exchange.push({ role: "tool", callId: call.id, content: content + hint, ...(!ok && { isError: true }) });
    const memory = ran && (await recallForError(run, call.id, ran, exchange));
    if (memory) exchange.push(memory);
  }
  run.conversation.entries.push(...exchange);
  trimMemory(run.conversation, memoryTokenLimit(run), run.taskMemory);
  return finalAnswer;
}
