import { clip, EPISODE_LIMITS, type Episode, isEvolverError, messageOf, type Outcome } from "@evolver/core";
import { withoutLaterSecrets } from "../redaction/steps.ts";
import { announceEpisode, gatherNotes } from "./hooks.ts";
import { type Ending, loop } from "./loop.ts";
import { recallForTask, record } from "./memory.ts";
import type { Run } from "./run.ts";
import { verify } from "./verify.ts";

type Conclusion = Ending & { error?: { code: string; message: string } };

/** Marks a conversation for the length of a run, unseen by JSON and by copies. */
const IN_USE = Symbol("in use");

/** One run from `run-start` to `run-end`: recall, loop, verify, record. It never rejects. */
export async function conduct(run: Run): Promise<void> {
  const { request, settings, events, redactor } = run;
  const redactedQuery = (): string => clip(redactor.text(request.query), EPISODE_LIMITS.query);
  events.emit({ type: "run-start", runId: run.id, query: redactedQuery(), host: request.host, model: settings.llm.id });

  const ending = await inTurn(run);
  run.deadline.pause();
  const finished = ending.stop !== "aborted" && ending.stop !== "error";
  const verdict = finished && request.verify ? await verify(run, request.verify) : undefined;
  const stop = finished && request.verify && !verdict && events.signal.aborted ? "aborted" : ending.stop;
  const outcome: Outcome = verdict ?? { status: "unknown", source: "model" };
  const answer = redactor.text(ending.answer);
  const check = verdict && request.verify?.command;

  const episode: Episode = {
    id: run.id,
    query: redactedQuery(),
    host: request.host,
    channel: request.channel,
    startedAt: new Date(run.startedAt).toISOString(),
    durationMs: Math.max(0, Date.now() - run.startedAt),
    shown: [...run.shown].slice(0, EPISODE_LIMITS.steps),
    arm: run.arm,
    steps: withoutLaterSecrets(run.steps, redactor),
    answer: answer || undefined,
    check: check && redactor.text(check),
    outcome,
    usage: run.usage,
  };
  // A run that failed before its first step, as with a missing key, says nothing about the task.
  const recorded = (stop !== "error" || run.steps.length > 0) && (await record(run, episode));
  await announceEpisode(run, episode);
  const { error } = ending;
  events.emit({ type: "run-end", runId: run.id, stop, answer, outcome, usage: run.usage, episode, recorded, error });
}

async function inTurn(run: Run): Promise<Conclusion> {
  if (IN_USE in run.conversation) {
    const message = "This conversation is in the middle of another run. Wait for that one to end.";
    return { stop: "error", answer: "", error: { code: "conflict", message } };
  }
  Object.defineProperty(run.conversation, IN_USE, { configurable: true });
  try {
    return await converse(run);
  } finally {
    Reflect.deleteProperty(run.conversation, IN_USE);
  }
}

async function converse(run: Run): Promise<Conclusion> {
  let ending: Conclusion;
  try {
    [run.notes] = await Promise.all([gatherNotes(run), recallForTask(run)]);
    run.conversation.entries.push({ role: "user", content: run.request.query });
    ending = await loop(run);
  } catch (fault) {
    const code = isEvolverError(fault) ? fault.code : "unexpected";
    ending = run.events.signal.aborted
      ? { stop: "aborted", answer: "" }
      : { stop: "error", answer: "", error: { code, message: run.redactor.text(messageOf(fault)) } };
  }
  // Every turn ends with a reply, so that the next task does not read as more of this one.
  run.conversation.entries.push({ role: "assistant", content: ending.answer.trim() || run.notices.unfinished });
  return ending;
}
