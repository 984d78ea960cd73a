// What a token that cannot operate is shown of a stored run.

import type { Assessment } from "@evolver/core";
import type { Run, RunEntry, RunEvent } from "../contract/runs.ts";
import { isStreamed } from "./event-log.ts";

export function summaryForReader(run: Run): Run {
  if (!run.approval) return run;
  const { request } = run.approval;
  return {
    ...run,
    approval: { ...run.approval, request: { ...request, assessment: withoutDiff(request.assessment) } },
  };
}

/**
 * While a run goes on, what its hosts print and its model says is held back: a later step may show that it holds a
 * secret. What was recalled for a `user` is never shown.
 */
export function entriesForReader(run: Run, entries: RunEntry[]): RunEntry[] {
  return entries.flatMap((entry) => {
    const { event } = entry;
    if (event.type === "recall" && run.labels?.user !== undefined) return { ...entry, event: { ...event, items: [] } };
    if (run.state === "ended") return entry;
    return isStreamed(event) ? [] : { ...entry, event: withoutOutput(event) };
  });
}

function withoutOutput(event: RunEvent): RunEvent {
  switch (event.type) {
    case "tool-call":
      return { ...event, assessment: event.assessment && withoutDiff(event.assessment) };
    case "approval-request":
      return { ...event, request: { ...event.request, assessment: withoutDiff(event.request.assessment) } };
    case "tool-result":
      return { ...event, result: { ...event.result, output: "" } };
    case "verify":
      return { ...event, output: undefined };
    default:
      return event;
  }
}

function withoutDiff(assessment: Assessment): Assessment {
  return { ...assessment, diff: undefined };
}
