import type { Proposal } from "@evolver/learn";
import { bold, cyan, dim, indented, lines, type Text, yellow } from "../terminal/text.ts";
import { changes } from "./changes.ts";

export function proposalDetail(proposal: Proposal): Text {
  const isChange = proposal.kind === "change";
  const subject = isChange ? proposal.recordId : proposal.taskType && `for ${proposal.taskType} tasks`;
  return lines(
    [cyan(proposal.id), "  ", bold(proposal.kind), " ", subject],
    isChange ? changes(proposal.before, proposal.patch) : indented("  ", proposal.text),
    indented("  ", proposal.reason, dim),
    isChange &&
      proposal.outdated &&
      indented("  ", "The record has changed since, so this can only be rejected.", yellow),
  );
}
