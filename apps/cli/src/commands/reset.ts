import { openEvolver } from "../parts/evolver.ts";
import { storeName } from "../parts/store.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { canAsk, confirm } from "../terminal/ask.ts";
import { count } from "../terminal/text.ts";

export async function reset(context: Context, flags: { yes?: boolean }): Promise<void> {
  const evolver = await openEvolver(context, "read");
  const target = `scope "${evolver.scope}" in ${storeName(context.settings)}`;
  if (!flags.yes) {
    if (!canAsk()) throw new UsageError(`This deletes all of ${target}. With no terminal to ask on, add --yes.`);
    const { records, totals } = await evolver.stats();
    const held = Object.values(records).reduce((sum, each) => sum + each, 0);
    context.out.note(`The ${target} holds ${count(held, "record")} from ${count(totals.runs, "run")}.`);
    if (!(await confirm("Delete it all?"))) {
      context.out.note("Nothing was deleted.");
      return context.exitWith(1);
    }
  }
  await evolver.reset();
  context.out.result({ reset: evolver.scope }, () => `Deleted all of ${target}.`);
}
