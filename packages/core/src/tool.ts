import type { ToolSpec } from "./llm.ts";

/** From least to most. */
export const RISKS = ["read", "write", "high", "forbidden"] as const;
export type Risk = (typeof RISKS)[number];

export interface Assessment {
  risk: Risk;
  reasons: string[];
  /** What a user's own rule decided. It overrides the mode, but never lifts `forbidden` or `read-only`. */
  rule?: "allow" | "ask" | "deny";
  host?: string;
  /** The call as one line for a person, such as the shell command. */
  command?: string;
  /** What "always allow this" remembers, with the host. Without one, that choice is not offered. */
  action?: string;
  /** A unified diff of the change. */
  diff?: string;
}

export interface ToolContext {
  runId: string;
  signal: AbortSignal;
  /** Reports output as it arrives. */
  onOutput(text: string): void;
}

export interface ToolResult {
  output: string;
  ok: boolean;
  /** Absent when the tool has none, or the command did not finish. */
  exitCode?: number;
  host?: string;
  /** The call never reached its host, so memory takes it for no evidence. */
  notRun?: boolean;
}

export interface Tool<In = unknown> extends ToolSpec {
  /** Throws on bad arguments; the model is shown the message. */
  parse(raw: unknown): In;
  /** A tool without it is rated `high`. */
  assess?(input: In, context: ToolContext): Assessment | Promise<Assessment>;
  /** A command that fails is a result. What is thrown is shown to the model, too. */
  run(input: In, context: ToolContext): Promise<ToolResult>;
}
