import { clip, EvolverError } from "@evolver/core";
import { type Book, embedTexts, RECORDS, storedIn } from "@evolver/memory/internal";
import type { Proposal } from "../api/curation.ts";
import { type ProposedChange, patchFor } from "../apply/proposed-change.ts";
import { PROPOSALS, rejectionKey } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { changeCreed } from "../reports/creed.ts";
import { checked, patched, putEdited } from "./edit.ts";
import { existing } from "./view.ts";

export async function listProposals({ scoped }: Engine): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  for await (const { data } of scoped.each({ prefix: PROPOSALS })) {
    const proposal = data as Proposal;
    const doc = proposal.kind === "change" ? await scoped.get(RECORDS + proposal.recordId) : undefined;
    const outdated = proposal.kind === "change" && !(doc && patchFor(storedIn(doc).record, proposal));
    proposals.push(outdated ? { ...proposal, outdated } : proposal);
  }
  return proposals.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}

export async function reviewProposal(engine: Engine, id: string, decision: "approve" | "reject"): Promise<void> {
  if (decision !== "approve" && decision !== "reject")
    throw new EvolverError("invalid_input", 'The decision is "approve" or "reject".');
  const missing = new EvolverError("not_found", `There is no proposal ${clip(id, 80)}.`);
  const key = PROPOSALS + id;
  const shown = /^[\w-]{1,40}$/.test(id) ? ((await engine.scoped.get(key))?.data as Proposal | undefined) : undefined;
  if (!shown) throw missing;
  const { tasks = [], text } = shown.kind === "change" && decision === "approve" ? shown.patch : {};
  const embeddings = await embedTexts(engine.embedder, text === undefined ? tasks : [text], engine.emit);

  await engine.write(async (book) => {
    const proposal = await book.transaction.get<Proposal>(key);
    if (!proposal) throw missing;
    await book.transaction.delete(key);
    // An approved principle that a person later strikes out is not proposed again either.
    if (
      (decision === "reject" || proposal.kind !== "change") &&
      !(await book.transaction.doc(rejectionKey(proposal)))
    ) {
      book.transaction.put(rejectionKey(proposal), {});
    }
    if (decision === "reject") return;
    if (proposal.kind === "change") return applyChange(book, proposal);
    const list = proposal.kind === "principle" ? "principles" : "antiPatterns";
    await changeCreed(book, (creed) => ({
      [list]: [...creed[list], { text: proposal.text, taskType: proposal.taskType }],
    }));
  }, embeddings);
}

async function applyChange(book: Book, change: ProposedChange): Promise<void> {
  const record = await existing(book, change.recordId);
  const patch = patchFor(record, change);
  if (!patch) {
    throw new EvolverError(
      "conflict",
      `${record.id} has changed since this was proposed, so nothing was applied. Reject the proposal, or edit the record.`,
    );
  }
  const next = patched(record, patch);
  // It is a new value for this very fact, however its sentence is worded.
  const subject = record.kind === "fact" && { subject: record.subject, attribute: record.attribute };
  await putEdited(book, record, checked({ ...next, ...subject }));
}
