import { confidenceIn, digest, type Evidence, noEvidence, type Transaction } from "@evolver/memory";
import type { Counts } from "../api/reports.ts";
import { FINISH_TOOL } from "../transcripts/patterns.ts";

export const EDGES = "edge/";
export const USES = "use/";
export const STRONG = "strong";
/** A recommendation needs this many successes, and this much confidence. */
const STRONG_SUCCESSES = 5;
const STRONG_CONFIDENCE = 0.8;

/** How an action has fared in a situation. */
export interface Edge {
  situation: string;
  action: string;
  /** false for an action that only looks, which is not worth recommending. */
  changes: boolean;
  evidence: Evidence;
  channels: [name: string, counts: Counts][];
}

/** How the calls of a tool or program have ended. */
export interface Use {
  of: "tool" | "program";
  name: string;
  successes: number;
  failures: number;
  lastAt: string;
}

export const edgeId = (situation: string, action: string): string => `${digest(situation)}-${digest(action)}`;
export const edgesOf = (situation: string): string => `${EDGES}${digest(situation)}-`;
export const useId = (of: Use["of"], name: string): string => `${of}-${digest(name)}`;

/** An error's edges, and those of tasks that have no type, are only for people to read. */
export const isTaskType = (situation: string): boolean => situation !== "general" && !situation.startsWith("error:");

function isStrong({ evidence }: Edge): boolean {
  return evidence.successes >= STRONG_SUCCESSES && confidenceIn(evidence) >= STRONG_CONFIDENCE;
}

/** Whether an action may be put forward by its name alone. Without its target, "rm" is no advice, nor is giving the task up. */
export function isAdvisable(edge: Edge): boolean {
  return (
    edge.changes &&
    isStrong(edge) &&
    !FINISH_TOOL.test(edge.action) &&
    !/\b(?:rm|rmdir|delete|purge|shred|prune|remove|drop|dd|reboot|unknown)\b/.test(edge.action)
  );
}

export function putEdge(transaction: Transaction, edge: Edge): void {
  transaction.put(EDGES + edgeId(edge.situation, edge.action), edge, {
    tags: isAdvisable(edge) ? [STRONG] : [],
  });
}

/** Makes sure that the edge exists, so that an episode can count toward it. Returns its id. */
export async function openEdge(
  transaction: Transaction,
  { situation, action, changes }: Omit<Edge, "evidence" | "channels">,
): Promise<string> {
  const id = edgeId(situation, action);
  if (!(await transaction.doc(EDGES + id)))
    putEdge(transaction, { situation, action, changes, evidence: noEvidence(), channels: [] });
  return id;
}

export async function openUse(transaction: Transaction, { of, name }: Pick<Use, "of" | "name">): Promise<string> {
  const id = useId(of, name);
  if (!(await transaction.doc(USES + id)))
    transaction.put(USES + id, { of, name, successes: 0, failures: 0, lastAt: "" } satisfies Use);
  return id;
}
