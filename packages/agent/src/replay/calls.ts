import type { AgentEvent, Assessment, ToolCall, ToolResult } from "@evolver/core";

/** All that a run's events say of one call. */
export interface PastCall {
  call: ToolCall;
  /** A call that was malformed has none, nor does that of a composite tool. */
  assessment?: Assessment;
  /** What the model wrote before it. */
  thought: string;
  edited: boolean;
  decision?: Extract<AgentEvent, { type: "decision" }>;
  /** What it printed while it ran. */
  printed: string;
  result?: ToolResult;
  durationMs?: number;
}

export function callsIn(events: AgentEvent[]): PastCall[] {
  const calls: PastCall[] = [];
  // Some model servers number their calls anew in each reply, so an id names the latest call that has it.
  const latest = new Map<string, PastCall>();
  let thought = "";
  for (const event of events) {
    if (event.type === "text") thought += event.delta;
    if (event.type === "retry") thought = "";
    if (event.type === "tool-call") {
      const { call, assessment } = event;
      const open = latest.get(call.id);
      if (open && !open.decision && !open.result) Object.assign(open, { call, assessment, edited: true });
      else {
        const added = { call, assessment, thought, edited: false, printed: "" };
        calls.push(added);
        latest.set(call.id, added);
        thought = "";
      }
    }
    const past = "callId" in event ? latest.get(event.callId ?? "") : undefined;
    if (!past) continue;
    if (event.type === "decision") past.decision = event;
    if (event.type === "tool-output") past.printed += event.text;
    if (event.type === "tool-result") Object.assign(past, { result: event.result, durationMs: event.durationMs });
  }
  return calls;
}

/** The result of a call that was allowed. One that was cut off has what it had printed, and the notice. */
export function resultOf({ result, printed }: PastCall, interrupted: string): ToolResult {
  return result ?? { ok: false, output: `${printed.trimEnd()}\n${interrupted}`.trimStart() };
}
