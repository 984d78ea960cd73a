import { clip, EvolverError } from "@evolver/core";
import { RECORDS, storedIn } from "../kinds/stored.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { commitOf } from "./commit.ts";
import type { MemoryContext } from "./context.ts";
import { existing, patched } from "./edit.ts";
import { PROPOSALS, rejectionKey } from "./proposals.ts";
import { patchFor } from "./proposed-change.ts";
import type { Proposal, ProposedChange } from "./types.ts";

export async function listProposals({ documents }: MemoryContext): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  for await (const proposal of documents.values<Proposal>(PROPOSALS)) {
    const doc = proposal.kind === "change" ? await documents.get(RECORDS + proposal.recordId) : undefined;
    const outdated = proposal.kind === "change" && !(doc && patchFor(storedIn(doc).record, proposal));
    proposals.push(outdated ? { ...proposal, outdated } : proposal);
  }
  return proposals.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}

export async function reviewProposal(
  context: MemoryContext,
  id: string,
  decision: "approve" | "reject",
): Promise<void> {
  if (decision !== "approve" && decision !== "reject")
    throw new EvolverError("invalid_input", 'The decision is "approve" or "reject".');
  const missing = new EvolverError("not_found", `There is no proposal ${clip(id, 80)}.`);
  const key = PROPOSALS + id;
  const shown = /^[\w-]{1,40}$/.test(id) ? await context.documents.data<Proposal>(key) : undefined;
  if (!shown) throw missing;
  const { tasks = [], text } = shown.kind === "change" && decision === "approve" ? shown.patch : {};
  const embeddings = await context.embed(text === undefined ? tasks : [text]);

  await context.write(async (writer) => {
    const proposal = await writer.transaction.get<Proposal>(key);
    if (!proposal) throw missing;
    await writer.transaction.delete(key);
    // Marked on approval too, so that a principle that a person later removes is not proposed again.
    if (decision === "reject" || proposal.kind !== "change") await writer.transaction.set(rejectionKey(proposal), {});
    if (decision === "reject") return;
    if (proposal.kind === "change") return applyChange(writer, proposal);
    if (!context.learner)
      throw new EvolverError("unsupported", "A principle belongs to the Soul. Approve it with an evolver.");
    await context.learner.approve(commitOf(writer), proposal);
  }, embeddings);
}

async function applyChange(writer: RecordWriter, change: ProposedChange): Promise<void> {
  const record = await existing(writer, change.recordId);
  const patch = patchFor(record, change);
  if (!patch) {
    throw new EvolverError(
      "conflict",
      `${record.id} has changed since this was proposed, so nothing was applied. Reject the proposal, or edit the record.`,
    );
  }
  const next = patched(record, patch);
  // A proposal for a fact changes its value, never its subject, however the new sentence is worded.
  const subject = record.kind === "fact" && { subject: record.subject, attribute: record.attribute };
  await writer.saveEdit(record, { ...next, ...subject });
}
