import { type AgentEvent, type Episode, type JsonObject, languageOf, type Step } from "@evolver/core";
import { noticesOf } from "@evolver/prompt";
import { effectOf } from "../run/prepare-tool-call.ts";
import { callsIn, type PastCall, resultOf } from "./calls.ts";

/**
 * What the events of a run that never ended tell of its episode. A call that was allowed and has no result is a step
 * with no exit code, as when a run is cancelled: it may have taken effect.
 */
export function episodeFrom(events: AgentEvent[]): Episode {
  const { runId: id, query = "", host } = events.find((event) => event.type === "run-start") ?? {};
  const { interrupted } = noticesOf(languageOf(query));
  const calls = callsIn(events);
  const composites = calls.filter(({ assessment }) => !assessment).map(({ call }) => call);
  const steps = calls.flatMap((past) => {
    const via = composites.findLast(({ id }) => past.call.id.startsWith(`${id}.`))?.name;
    return stepOf(past, interrupted).map((step) => ({ ...step, via }));
  });
  const shown = events.flatMap((event) => (event.type === "recall" ? event.items.map(({ id }) => id) : []));
  return { id, query, host, shown, steps, outcome: { status: "unknown", source: "model" } };
}

function stepOf(past: PastCall, interrupted: string): Step[] {
  const { call, assessment, decision, result, durationMs } = past;
  if (!assessment || !decision) return [];
  const input = call.input as JsonObject;
  const hosts = assessment.hosts?.map(
    (host) => ({ host, status: decision.allowed ? "unfinished" : "not-run" }) as const,
  );
  const step = {
    tool: call.name,
    input,
    host: result?.host ?? assessment.host,
    hosts,
    effect: effectOf(assessment, input),
  };
  if (decision.allowed) return [{ ...step, ...resultOf(past, interrupted), durationMs }];
  const by = decision.by === "operator" ? "operator" : "policy";
  return [{ ...step, ok: false, refused: { by, reason: decision.reason } }];
}
