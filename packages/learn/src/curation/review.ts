import { clip, EvolverError } from "@evolver/core";
import { embedTexts } from "@evolver/memory/internal";
import type { Proposal } from "../api/curation.ts";
import { PROPOSALS, rejectionKey } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { changeCreed } from "../reports/creed.ts";
import { patched, putEdited } from "./edit.ts";
import { existing } from "./view.ts";

export async function listProposals({ scoped }: Engine): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  for await (const doc of scoped.each({ prefix: PROPOSALS })) proposals.push(doc.data as Proposal);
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
    if (proposal.kind === "change") {
      const record = await existing(book, proposal.recordId);
      await putEdited(book, record, patched(record, proposal.patch));
      return;
    }
    const list = proposal.kind === "principle" ? "principles" : "antiPatterns";
    await changeCreed(book, (creed) => ({
      [list]: [...creed[list], { text: proposal.text, taskType: proposal.taskType }],
    }));
  }, embeddings);
}
