import type { UndoableFile } from "@evolver/agent";
import type { Labels, Reason } from "@evolver/core";

/** A file that an undo leaves as it is. */
export interface KeptFile {
  host: string;
  path: string;
  action: "none" | "refuse";
  reason: string;
  reasonCodes?: Reason[];
}

/** What a server's agent may offer besides its runs. */
export interface AgentExtras {
  /** Sets of the agent's hosts that a run may name. A run on a group has the group's labels. */
  groups?: Record<string, { hosts: string[]; labels?: Labels }>;
  /** How each file that a run changed can be put back, as `planUndo` of `@evolver/tools-ssh` says. It only reads. */
  planUndo?(run: { scope: string; runId: string; signal: AbortSignal }): Promise<(UndoableFile | KeptFile)[]>;
}
