import { isEvolverError } from "@evolver/core";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { ask, canAsk } from "../terminal/ask.ts";
import { count, joined } from "../terminal/text.ts";
import { proposalDetail } from "../views/proposal.ts";

export async function review(context: Context, flags: { approve?: string[]; reject?: string[] }): Promise<void> {
  const { out } = context;
  const { memory } = await openEvolver(context, "search");
  const decided = { approve: [] as string[], reject: [] as string[] };
  async function decide(id: string, decision: keyof typeof decided): Promise<void> {
    await memory.review(id, decision);
    decided[decision].push(id);
  }

  if (flags.approve || flags.reject) {
    for (const id of flags.approve ?? []) await decide(id, "approve");
    for (const id of flags.reject ?? []) await decide(id, "reject");
  } else {
    const items = await memory.proposals();
    if (items.length === 0 || out.json || !canAsk() || !process.stdout.isTTY) {
      return out.list(items, "No proposals.", () => joined(items.map(proposalDetail), "\n\n"));
    }
    for (const { id } of items) {
      // An earlier answer, or someone else, may have settled it or made it outdated.
      const proposal = (await memory.proposals()).find((each) => each.id === id);
      if (!proposal) continue;
      const outdated = proposal.kind === "change" && proposal.outdated;
      out.note(["\n", proposalDetail(proposal)]);
      const answer = (await ask(`${outdated ? "" : "[y] approve  "}[n] reject  [Enter] later › `))?.trim();
      if (answer === undefined) break;
      try {
        if (/^y(es)?$/i.test(answer)) await decide(id, "approve");
        if (/^no?$/i.test(answer)) await decide(id, "reject");
      } catch (error) {
        if (!isEvolverError(error) || !["conflict", "not_found", "invalid_input"].includes(error.code)) throw error;
        out.error(error.message);
        context.exitWith(1);
      }
    }
  }
  const { approve: approved, reject: rejected } = decided;
  out.result(
    { approved, rejected },
    () => `Approved ${count(approved.length, "proposal")}, rejected ${rejected.length}.`,
  );
}
