import type { Application } from "./episode.ts";
import type { JsonObject } from "./json.ts";
import type { Labels } from "./labels.ts";
import type { ToolSpec } from "./llm.ts";
import type { Memory, RecallItem } from "./recall.ts";
import type { ToolResult } from "./tool.ts";

/**
 * A tool that does all its work by calling the agent's other tools. It has no rating and needs no approval itself:
 * each of its calls is rated, shown to plugins, approved, audited and recorded as if the model had made it.
 */
export interface CompositeTool<In = unknown> extends ToolSpec {
  /** Throws on bad arguments; the model is shown the message. */
  parse(raw: unknown): In;
  /** Those of its arguments that are secrets. The run hides them from then on. */
  secretsIn?(input: In): string[];
  /** A line to put below a recalled item in the prompt, saying how this tool can use it. */
  offer?(item: RecallItem, context: RunPlace): Promise<string | undefined>;
  /** The model is shown each call with its result, and then this result. If it throws, the error's message. */
  compose(input: In, context: CompositeContext): Promise<CompositeResult>;
}

/** Where a run works, and the memory that it has. */
export interface RunPlace {
  host?: string;
  labels?: Labels;
  memory?: Memory;
  signal: AbortSignal;
}

export interface CompositeContext extends RunPlace {
  /** Tells whoever watches the run what is about to happen. */
  say(text: string): void;
  /**
   * Calls an ordinary tool. Calls run one at a time, in order, and none runs after `compose` has ended. `purpose` is a
   * word for whoever watches.
   */
  call(name: string, input: JsonObject, purpose?: string): Promise<CallReport>;
}

export interface CallReport {
  /** Redacted, and as the tool gave it, whatever plugins show the model. Absent when the call was not run. */
  ran?: ToolResult;
  /** An operator was asked, and allowed it. */
  approved?: boolean;
  /** An operator rewrote it, so `ran` is the result of another call. */
  edited?: boolean;
}

export interface CompositeResult extends Pick<ToolResult, "ok" | "output"> {
  /** The command of a check that decided `ok`. That is then the run's outcome, unless a later step changes something. */
  check?: string;
  /** The task is done. If this was the model's last call, the run ends with this answer, and asks the model no more. */
  answer?: string;
  /** Kept in the episode. */
  applied?: Application;
}
