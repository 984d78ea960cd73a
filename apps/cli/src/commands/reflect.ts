import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { count, joined } from "../terminal/text.ts";
import { patternTable } from "../views/patterns.ts";
import { proposalDetail } from "../views/proposal.ts";

export async function reflect(context: Context): Promise<void> {
  const evolver = await openEvolver(context, "learn");
  context.out.progress("Reflecting");
  const reflection = await evolver.reflect();
  const { proposals, patterns } = reflection;
  const summary = proposals.length
    ? `${count(proposals.length, "new proposal")}. Decide with "evolver memory review".`
    : "Nothing new to propose.";
  context.out.result(reflection, () =>
    joined([patterns.length > 0 && patternTable(patterns), ...proposals.map(proposalDetail), summary], "\n\n"),
  );
}
