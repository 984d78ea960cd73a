import { isDeepStrictEqual } from "node:util";
import type { RecordChange } from "@evolver/core";
import type { MemoryRecord } from "@evolver/memory";
import { type Book, contentOf, digest } from "@evolver/memory/internal";
import type { Proposal, RecordPatch } from "../api/curation.ts";

export const PROPOSALS = "proposal/";
export const REJECTED = "rejected/";
const KEPT_EPISODES = 20;

/** The fields that people edit, by kind. */
export const EDITABLE: Record<MemoryRecord["kind"], (keyof RecordPatch)[]> = {
  lesson: ["type", "tasks", "errors", "lookups", "commands", "checks", "avoid", "note"],
  skill: ["type", "description", "tasks", "errors", "commands", "checks", "avoid", "instructions"],
  fact: ["text", "value"],
  preference: ["reason", "tasks"],
  host: [],
};

/** A record has one open proposal: the latest. */
export const proposalIdFor = (subject: string): string => `proposal-${digest(subject).slice(0, 12)}`;

export function withEpisode<T extends MemoryRecord>(record: T, episodeId: string | undefined): T {
  if (episodeId === undefined || record.episodes.includes(episodeId)) return record;
  return { ...record, episodes: [...record.episodes, episodeId].slice(-KEPT_EPISODES) };
}

/**
 * The only way in which the learner changes a record. What a person pinned or edited stays as it is, and the change
 * waits as a proposal.
 */
export async function revise<T extends MemoryRecord>(
  book: Book,
  old: T | undefined,
  next: T,
  reason: string,
  like?: string,
): Promise<RecordChange> {
  const change = (what: RecordChange["change"]): RecordChange => ({ id: next.id, kind: next.kind, change: what });
  const same = old !== undefined && isDeepStrictEqual(contentOf(old), contentOf(next));
  if (!old || same || !(old.pinned || old.edited)) {
    await book.put(next, "learner", like);
    return change(!old ? "created" : same ? "confirmed" : "updated");
  }
  const [was, would] = [contentOf(old), contentOf(next)];
  const fields = EDITABLE[next.kind].filter((field) => !isDeepStrictEqual(was[field], would[field]));
  const pick = (content: Record<string, unknown>): RecordPatch =>
    Object.fromEntries(fields.map((field) => [field, content[field] ?? ""]));
  const proposal = {
    id: proposalIdFor(old.id),
    createdAt: book.now,
    reason,
    recordId: old.id,
    before: pick(was),
    patch: pick(would),
  };
  const proposed = fields.length > 0 && (await propose(book, { kind: "change", ...proposal }));
  return change(proposed ? "proposed" : "confirmed");
}

/** false when the same is waiting already, or was rejected. */
export async function propose({ transaction }: Book, proposal: Proposal): Promise<boolean> {
  if (await transaction.doc(rejectionKey(proposal))) return false;
  const waiting = await transaction.get<Proposal>(PROPOSALS + proposal.id);
  if (waiting && rejectionKey(waiting) === rejectionKey(proposal)) return false;
  transaction.put(PROPOSALS + proposal.id, proposal);
  return true;
}

export function rejectionKey(proposal: Proposal): string {
  return REJECTED + digest(proposal.id, proposal.kind === "change" ? JSON.stringify(proposal.patch) : "");
}

/** Of two ISO times. */
export function laterTime(a: string, b: string): string {
  return a.localeCompare(b) > 0 ? a : b;
}
