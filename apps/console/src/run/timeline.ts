import type { Assessment, RecallItem, Step, ToolCall, ToolResult } from "@evolver/core";
import type { RunEvent } from "@evolver/server/protocol";

type EventOf<Type> = Extract<RunEvent, { type: Type }>;

export interface StepEntry {
  kind: "step";
  call: ToolCall;
  assessment?: Assessment;
  /** What a stored step says that it did. A live one has its assessment. */
  effect?: Step["effect"];
  /** The call as it was proposed, if an operator rewrote it. */
  proposed?: string;
  /** It was put to an operator. */
  asked?: boolean;
  /** Its part in applying a lesson. */
  purpose?: string;
  decision?: Pick<EventOf<"decision">, "allowed" | "by" | "reason" | "reasonCodes">;
  output: string;
  result?: ToolResult;
  durationMs?: number;
}

export type Entry =
  | StepEntry
  | { kind: "thought"; text: string }
  | { kind: "recall"; items: RecallItem[]; afterError: boolean }
  | { kind: "note"; event: EventOf<"warning" | "retry" | "compaction"> };

export interface Timeline {
  entries: Entry[];
  end?: EventOf<"run-end">;
}

/** The call id under which the server puts a run's check to the risk gate. */
export const CHECK_CALL_ID = "verify";

/** Pure. A run's events as what a person reads. Events of a type that it does not know are left out. */
export function timelineOf(events: RunEvent[]): Timeline {
  const timeline: Timeline = { entries: [] };
  for (const event of events) add(timeline, event);
  return timeline;
}

function add(timeline: Timeline, event: RunEvent): void {
  const { entries } = timeline;
  const last = entries.at(-1);
  // Some model servers number their calls anew in each reply, so an id names the latest step that has it.
  const stepOf = (id: string): StepEntry | undefined =>
    entries.findLast((entry): entry is StepEntry => entry.kind === "step" && entry.call.id === id);
  const update = (id: string, change: Partial<StepEntry>): unknown => Object.assign(stepOf(id) ?? {}, change);

  switch (event.type) {
    case "recall":
      if (event.items.length > 0) entries.push({ kind: "recall", items: event.items, afterError: !!event.callId });
      break;
    case "text":
      if (last?.kind === "thought") last.text += event.delta;
      else entries.push({ kind: "thought", text: event.delta });
      break;
    case "retry":
      if (last?.kind === "thought") entries.pop();
      entries.push({ kind: "note", event });
      break;
    case "tool-call": {
      const { call, assessment, purpose } = event;
      const open = stepOf(call.id);
      if (open && !open.decision && !open.result)
        update(call.id, { call, assessment, proposed: open.assessment?.diff ?? callText(open.call, open.assessment) });
      else entries.push({ kind: "step", call, assessment, purpose, output: "" });
      break;
    }
    case "approval-request":
      update(event.request.call.id, { asked: true });
      break;
    case "decision":
      update(event.callId, { decision: event });
      break;
    case "tool-output":
      update(event.callId, { output: (stepOf(event.callId)?.output ?? "") + event.text });
      break;
    case "tool-result":
      update(event.callId, { result: event.result, output: event.result.output, durationMs: event.durationMs });
      break;
    case "verify": {
      const { ok, command = "", output = "" } = event;
      if (!stepOf(CHECK_CALL_ID))
        entries.push({ kind: "step", call: { id: CHECK_CALL_ID, name: CHECK_CALL_ID, input: { command } }, output });
      update(CHECK_CALL_ID, { output, result: { ok, output } });
      break;
    }
    case "warning":
    case "compaction":
      entries.push({ kind: "note", event });
      break;
    case "run-end": {
      // The answer was streamed as text, and is shown once, at the end.
      const at = entries.findLastIndex(
        (entry) => entry.kind === "thought" && entry.text.trim() === event.answer.trim(),
      );
      if (at >= 0) entries.splice(at, 1);
      // A lesson that was applied with no model is the whole run, and its result is the answer.
      const [first] = entries;
      if (first?.kind === "step" && lessonIdIn(first.call) && first.output === event.answer) first.output = "";
      timeline.end = event;
    }
  }
}

/** The lesson that a call applies, if it does. */
export function lessonIdIn({ name, input }: ToolCall): string | undefined {
  const id = (input as { id?: unknown } | null)?.id;
  return name === "apply_lesson" && typeof id === "string" ? id : undefined;
}

export function shellCommandOf({ input }: ToolCall): string | undefined {
  const command = (input as { command?: unknown } | null)?.command;
  return typeof command === "string" ? command : undefined;
}

/** A call as one text for a person. */
export function callText(call: ToolCall, assessment?: Assessment): string {
  return shellCommandOf(call) ?? assessment?.command ?? `${call.name} ${JSON.stringify(call.input)}`;
}
