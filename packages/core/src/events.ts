import type { Episode, Outcome } from "./episode.ts";
import type { Json } from "./json.ts";
import type { ToolCall, Usage } from "./llm.ts";
import type { Reason } from "./reason.ts";
import type { RecallItem } from "./recall.ts";
import type { Assessment, ToolResult } from "./tool.ts";

/** Something degraded, and the work went on. */
export interface WarningEvent {
  type: "warning";
  code: string;
  message: string;
}

export interface ApprovalRequest {
  /** Unique to this question. */
  id: string;
  call: ToolCall;
  assessment: Assessment;
}

export type ApprovalAnswer =
  | { decision: "once" }
  /** Allows this action on this host from now on. */
  | { decision: "always" }
  /** The patterns in the assessment's `unknownCommands` only read: on these hosts, or by default on every host. */
  | { decision: "reads"; hosts?: string[] }
  /** The edited call is assessed again. */
  | { decision: "edit"; input: Json | object }
  | { decision: "refuse"; reason?: string }
  /** Nobody answered. It denies the call, and teaches no preference. */
  | { decision: "unanswered" };

export type StopReason = "answered" | "steps" | "time" | "tokens" | "loop" | "refusal" | "aborted" | "error";

/** What a run reports, in order. Every event is plain JSON. Later versions may add types. */
export type AgentEvent =
  | { type: "run-start"; runId: string; query: string; host?: string; model: string }
  /** Memory was injected: before the first request, or in answer to the error of `callId`. */
  | { type: "recall"; items: RecallItem[]; callId?: string }
  | { type: "text"; delta: string }
  /** The model is asked again. Discard the text received for this reply so far. */
  | { type: "retry"; reason: string }
  /** `purpose` is what a composite tool said that the call is for, such as "confirm", "fix" or "check". */
  | { type: "tool-call"; call: ToolCall; assessment?: Assessment; purpose?: string }
  | { type: "approval-request"; request: ApprovalRequest }
  | {
      type: "decision";
      callId: string;
      allowed: boolean;
      by: "mode" | "rule" | "plugin" | "grant" | "operator" | "nobody";
      reason?: string;
      /** The parts of `reason`, unless a person or a plugin wrote it. */
      reasonCodes?: Reason[];
    }
  | { type: "tool-output"; callId: string; text: string }
  | { type: "tool-result"; callId: string; result: ToolResult; durationMs: number }
  | { type: "compaction"; droppedMessages: number }
  | { type: "verify"; ok: boolean; command?: string; output?: string }
  | WarningEvent
  | {
      type: "run-end";
      runId: string;
      stop: StopReason;
      answer: string;
      outcome: Outcome;
      usage: Usage;
      /** Its id is the run's id. */
      episode: Episode;
      recorded: boolean;
      error?: { code: string; message: string };
    };

export interface RecordChange {
  id: string;
  kind: string;
  change: "created" | "updated" | "confirmed" | "blamed" | "proposed";
}

/** What an evolver reports. Later versions may add types. */
export type LearningEvent =
  | { type: "recorded"; episodeId: string }
  /** `summary` is one line for a person, and `usage` what learning spent on a model. */
  | { type: "learned"; episodeId: string; summary: string; changes: RecordChange[]; outcome: Outcome; usage: Usage }
  /** Learning it failed too often. It is kept, and can be retried. */
  | { type: "set-aside"; episodeId: string; message: string }
  | { type: "job"; name: string; summary: string }
  | WarningEvent;
