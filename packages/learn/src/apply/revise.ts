import { isDeepStrictEqual } from "node:util";
import type { RecordChange } from "@evolver/core";
import type { MemoryRecord } from "@evolver/memory";
import { type Book, contentOf, digest } from "@evolver/memory/internal";
import type { Proposal, RecordPatch } from "../api/curation.ts";
import { withCorrection } from "./correction.ts";
import { isSameChange, type ProposedChange, patchFor } from "./proposed-change.ts";

export const PROPOSALS = "proposal/";
export const REJECTED = "rejected/";
const KEPT_EPISODES = 20;
/** How many proposals can wait on the same fields of one record. A further one is made when it comes up again. */
const MAX_WAITING = 10;

/** The fields that people edit, by kind. */
export const EDITABLE: Record<MemoryRecord["kind"], (keyof RecordPatch)[]> = {
  lesson: ["type", "tasks", "errors", "lookups", "commands", "checks", "avoid", "note"],
  skill: ["type", "description", "tasks", "errors", "commands", "checks", "avoid", "instructions"],
  fact: ["text", "value"],
  preference: ["reason", "tasks"],
  host: [],
};

/** The id of the proposal about a subject. For a record's id, it is how the ids of all its proposals start. */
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
    await book.put(old?.kind === "lesson" ? await withCorrection(book, old, next) : next, "learner", like);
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

/** false when the same is waiting already, or was rejected. It never replaces a proposal that could be approved. */
export async function propose(book: Book, proposal: Proposal): Promise<boolean> {
  const { transaction } = book;
  if (await transaction.doc(rejectionKey(proposal))) return false;
  if (proposal.kind === "change" && !(await makeRoom(book, proposal))) return false;
  const id = proposal.kind === "change" ? idOf(proposal) : proposal.id;
  if (await transaction.doc(PROPOSALS + id)) return false;
  transaction.put(PROPOSALS + id, { ...proposal, id });
  return true;
}

/** It holds a hash of what the person is shown, so an approval cannot reach any other change. */
function idOf({ recordId, before, patch }: ProposedChange): string {
  return proposalIdFor(recordId) + digest(JSON.stringify([before, patch])).slice(0, 8);
}

/** Whether the change may join those that wait. An outdated proposal of the same thing gives way to it. */
async function makeRoom(book: Book, change: ProposedChange): Promise<boolean> {
  const record = await book.get(change.recordId);
  if (!record) return false;
  const fieldsOf = ({ patch }: ProposedChange): string => Object.keys(patch).sort().join();
  let alike = 0;
  for (const waiting of await proposalsFor(book, record.id)) {
    const patch = patchFor(record, waiting);
    if (isDeepStrictEqual(waiting.patch, change.patch) && !patch) await book.transaction.delete(PROPOSALS + waiting.id);
    if (!patch || fieldsOf(waiting) !== fieldsOf(change)) continue;
    if (isSameChange(patch, change.patch)) return false;
    alike++;
  }
  return alike < MAX_WAITING;
}

export async function proposalsFor({ transaction }: Book, recordId: string): Promise<ProposedChange[]> {
  const waiting: ProposedChange[] = [];
  for await (const { data } of transaction.each(PROPOSALS + proposalIdFor(recordId)))
    waiting.push(data as unknown as ProposedChange);
  return waiting;
}

export function rejectionKey(proposal: Proposal): string {
  if (proposal.kind !== "change") return REJECTED + digest(proposal.id, "");
  return REJECTED + digest(proposalIdFor(proposal.recordId), JSON.stringify(proposal.patch));
}

/** Of two ISO times. */
export function laterTime(a: string, b: string): string {
  return a.localeCompare(b) > 0 ? a : b;
}
