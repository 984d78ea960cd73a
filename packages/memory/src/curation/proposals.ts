import { isDeepStrictEqual } from "node:util";
import type { RecordChange } from "@evolver/core";
import { contentOf, kindOf, saysTheSame } from "../kinds/index.ts";
import type { MemoryRecord, RecordPatch } from "../kinds/record.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { digest } from "../storage/keys.ts";
import { isSameChange, patchFor } from "./proposed-change.ts";
import type { Proposal, ProposedChange } from "./types.ts";

export const PROPOSALS = "proposal/";
export const REJECTED = "rejected/";
/** How many proposals can wait on the same fields of one record. A further one is made when it comes up again. */
const MAX_WAITING = 10;

/** One id for each subject, so that it is proposed once. For a record's id, how all of its proposals' ids start. */
export const proposalIdFor = (subject: string): string => `proposal-${digest(subject).slice(0, 12)}`;

/** The only way in which learning changes a record. A change to what a person pinned or edited waits as a proposal. */
export async function reviseOrPropose<T extends MemoryRecord>(
  writer: RecordWriter,
  old: T | undefined,
  next: T,
  reason: string,
  like?: string,
): Promise<RecordChange> {
  const change = (what: RecordChange["change"]): RecordChange => ({ id: next.id, kind: next.kind, change: what });
  const kind = kindOf(next);
  const same = old !== undefined && saysTheSame(old, next);
  if (!old || same || !(old.pinned || old.edited)) {
    // `next` can be marked as edited only when it comes from an import.
    const edited = old && !same && next.edited ? await kind.beforeEdit?.(writer, old, next) : undefined;
    await writer.put(edited ?? next, "learner", like);
    return change(!old ? "created" : same ? "confirmed" : "updated");
  }
  const [was, would] = [contentOf(old), contentOf(next)];
  const fields = Object.keys(kind.editable).filter((field) => !isDeepStrictEqual(was[field], would[field]));
  const pick = (content: Record<string, unknown>): RecordPatch =>
    Object.fromEntries(fields.map((field) => [field, content[field] ?? ""]));
  const proposal = {
    id: proposalIdFor(old.id),
    createdAt: writer.now,
    reason,
    recordId: old.id,
    before: pick(was),
    patch: pick(would),
  };
  const proposed = fields.length > 0 && (await propose(writer, { kind: "change", ...proposal }));
  return change(proposed ? "proposed" : "confirmed");
}

/** false when the same is waiting already, or was rejected. It never replaces a proposal that could be approved. */
export async function propose(writer: RecordWriter, proposal: Proposal): Promise<boolean> {
  const { transaction } = writer;
  if (await transaction.doc(rejectionKey(proposal))) return false;
  if (proposal.kind === "change" && !(await makeRoom(writer, proposal))) return false;
  const id = proposal.kind === "change" ? idOf(proposal) : proposal.id;
  if (await transaction.doc(PROPOSALS + id)) return false;
  transaction.put(PROPOSALS + id, { ...proposal, id });
  return true;
}

/** The id holds a hash of the change, so an approval can apply only what the person was shown. */
function idOf({ recordId, before, patch }: ProposedChange): string {
  return proposalIdFor(recordId) + digest(JSON.stringify([before, patch])).slice(0, 8);
}

/** Whether there is room for another proposal. An outdated proposal of the same change is replaced. */
async function makeRoom(writer: RecordWriter, change: ProposedChange): Promise<boolean> {
  const record = await writer.get(change.recordId);
  if (!record) return false;
  const fieldsOf = ({ patch }: ProposedChange): string => Object.keys(patch).sort().join();
  let alike = 0;
  for (const waiting of await proposalsFor(writer, record.id)) {
    const patch = patchFor(record, waiting);
    if (isDeepStrictEqual(waiting.patch, change.patch) && !patch)
      await writer.transaction.delete(PROPOSALS + waiting.id);
    if (!patch || fieldsOf(waiting) !== fieldsOf(change)) continue;
    if (isSameChange(patch, change.patch)) return false;
    alike++;
  }
  return alike < MAX_WAITING;
}

export async function proposalsFor({ transaction }: RecordWriter, recordId: string): Promise<ProposedChange[]> {
  const waiting: ProposedChange[] = [];
  for await (const { data } of transaction.each(PROPOSALS + proposalIdFor(recordId)))
    waiting.push(data as unknown as ProposedChange);
  return waiting;
}

export function rejectionKey(proposal: Proposal): string {
  if (proposal.kind !== "change") return REJECTED + digest(proposal.id, "");
  return REJECTED + digest(proposalIdFor(proposal.recordId), JSON.stringify(proposal.patch));
}
