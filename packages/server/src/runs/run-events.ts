import type { Caller } from "../access/callers.ts";
import type { Run, RunEvent } from "../contract/runs.ts";
import type { Runs } from "./runs.ts";

/** A run that the caller may see, with its events so far. */
export async function runWithEvents(runs: Runs, caller: Caller, id: string): Promise<{ run: Run; events: RunEvent[] }> {
  const views = runs.seenBy(caller);
  return { run: await views.summary(id), events: (await views.entries(id)).map(({ event }) => event) };
}
