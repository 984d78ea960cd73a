import { episodeFrom } from "@evolver/agent";
import type { AgentEvent } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import type { Run } from "../../contract/runs.ts";
import { CHECK_CALL_ID } from "../gated-verifier.ts";
import type { KeptRun, RunStore } from "./run-store.ts";

/**
 * Ends a run whose process is gone, and records the steps that it had come to. Any number of servers may do so at
 * once, and one that is stopped halfway does no harm. Resolves with the run, unless another server was first.
 */
export async function endAbandoned(
  { run, request, owner, seq }: KeptRun,
  store: RunStore,
  evolver: Evolver,
): Promise<Run | undefined> {
  const { id, channel, labels, startedAt, continues } = run;
  const entries = await store.entries(id);
  const at = entries.at(-1)?.at ?? startedAt;
  // The check is no step of an episode.
  const events = entries
    .map(({ event }) => event as AgentEvent)
    .filter((event) => event.type !== "tool-call" || event.call.id !== CHECK_CALL_ID);
  const durationMs = Math.max(0, Date.parse(at) - Date.parse(startedAt));
  const rebuilt = {
    ...episodeFrom(events),
    channel,
    labels,
    startedAt,
    durationMs,
    continues,
    relayed: request.relayed,
  };
  // The process may have lived just long enough to record it.
  const known = await evolver.episodes.get(id);
  if (!known) await evolver.record(rebuilt);

  const episode = known?.episode ?? rebuilt;
  const {
    answer = "",
    outcome = { status: "unknown", source: "model" },
    usage = { inputTokens: 0, outputTokens: 0 },
  } = episode;
  const end = { stop: "aborted", outcome, usage, recorded: true } as const;
  const ended = await store.update(id, (stored) => {
    if (!stored?.owner || stored.owner.leaseUntil !== owner?.leaseUntil) return undefined;
    const interrupted: Run = { ...run, state: "ended", interrupted: "crash", approval: undefined, end: { ...end, at } };
    return {
      kept: { ...stored, run: interrupted, seq: seq + 1, owner: undefined },
      entries: [{ seq: seq + 1, at, event: { type: "run-end", runId: id, answer, episode, ...end } }],
    };
  });
  return ended?.run;
}
