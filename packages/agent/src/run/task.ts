import { clip, EPISODE_LIMITS, isEvolverError, messageOf, type Outcome } from "@evolver/core";
import { redactStepsAgain } from "../redaction/values.ts";
import { addAttachment } from "./attachment.ts";
import { runGivenCall } from "./given-call.ts";
import { runAfterRunHooks, runBeforeRecordHooks, runContextHooks } from "./hooks.ts";
import { type LoopResult, runLoop } from "./loop.ts";
import { recallForTask, recordEpisode } from "./memory.ts";
import type { Run } from "./state.ts";
import { runVerifier, standingToolCheck } from "./verify.ts";

type TaskResult = LoopResult & { error?: { code: string; message: string } };

/** Set on a conversation while a run uses it. As a hidden symbol, it is never serialized or copied. */
const IN_USE = Symbol("in use");

const EARLIER_RUNS = 20;

/** One run from `run-start` to `run-end`: recall, loop, verify, record. It never rejects. */
export async function runTask(run: Run): Promise<void> {
  const { request, settings, events, redactor } = run;
  const redactedQuery = (): string => clip(redactor.text(request.query), EPISODE_LIMITS.query);
  const model = (request.call ? undefined : settings.llm?.id) ?? "none";
  events.emit({ type: "run-start", runId: run.id, query: redactedQuery(), host: request.host, model });

  const result = await withConversationLock(run);
  run.deadline.pause();
  const finished = result.stop !== "aborted" && result.stop !== "error";
  const verdict = finished && request.verify ? await runVerifier(run, request.verify) : undefined;
  const stop = finished && request.verify && !verdict && events.signal.aborted ? "aborted" : result.stop;
  const ownCheck = request.verify || stop === "aborted" ? undefined : standingToolCheck(run);
  const outcome: Outcome = verdict ?? ownCheck?.outcome ?? { status: "unknown", source: "model" };
  const answer = redactor.text(result.answer);
  const check = verdict ? request.verify?.command : ownCheck?.command;

  const episode = await runBeforeRecordHooks(run, {
    id: run.id,
    query: redactedQuery(),
    host: request.host,
    channel: request.channel,
    labels: request.labels,
    startedAt: new Date(run.startedAt).toISOString(),
    durationMs: Math.max(0, Date.now() - run.startedAt),
    shown: [...run.shown].slice(0, EPISODE_LIMITS.steps),
    arm: run.arm,
    relayed: request.relayed,
    continues: run.info.earlier[0],
    steps: redactStepsAgain(run.steps, redactor),
    ...(run.applied.length > 0 && { applied: run.applied }),
    answer: answer || undefined,
    check: check && redactor.text(check),
    outcome,
    usage: run.usage,
  });
  // A run that failed before its first step, as with a missing key, says nothing about the task.
  const recorded = (stop !== "error" || run.steps.length > 0) && (await recordEpisode(run, episode));
  await runAfterRunHooks(run, episode);
  const { error } = result;
  events.emit({ type: "run-end", runId: run.id, stop, answer, outcome, usage: run.usage, episode, recorded, error });
}

async function withConversationLock(run: Run): Promise<TaskResult> {
  if (IN_USE in run.conversation) {
    const message = "This conversation is in the middle of another run. Wait for that one to end.";
    return { stop: "error", answer: "", error: { code: "conflict", message } };
  }
  Object.defineProperty(run.conversation, IN_USE, { configurable: true });
  try {
    return await recallAndRunLoop(run);
  } finally {
    Reflect.deleteProperty(run.conversation, IN_USE);
  }
}

async function recallAndRunLoop(run: Run): Promise<TaskResult> {
  let result: TaskResult;
  try {
    // A plugin may change what is remembered, as when it keeps a correction.
    run.notes = await runContextHooks(run);
    const { call } = run.request;
    if (!call) await recallForTask(run);
    run.conversation.runs = [run.id, ...run.info.earlier].slice(0, EARLIER_RUNS);
    run.conversation.entries.push({ role: "user", content: run.request.query });
    await addAttachment(run);
    result = call ? await runGivenCall(run, call) : await runLoop(run);
  } catch (fault) {
    const code = isEvolverError(fault) ? fault.code : "unexpected";
    result = run.events.signal.aborted
      ? { stop: "aborted", answer: "" }
      : { stop: "error", answer: "", error: { code, message: run.redactor.text(messageOf(fault)) } };
  }
  // Always end with an assistant message, or the model would read the next task as a continuation of this one.
  run.conversation.entries.push({ role: "assistant", content: result.answer.trim() || run.notices.unfinished });
  return result;
}
