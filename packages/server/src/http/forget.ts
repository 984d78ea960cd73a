import type { Evolver, Forgetting } from "@evolver/learn";
import { Refusal } from "../faults.ts";
import type { Runs } from "../runs/runs.ts";

/** Forgets a record, and drops this process's copies of the runs that go with it, even if the erasure then fails. */
export async function forgetRecord(evolver: Evolver, runs: Runs, id: string): Promise<Forgetting> {
  const { episodes } = await evolver.memory.previewForget(id);
  try {
    const forgetting = await evolver.memory.forget(id);
    runs.discard(evolver.scope, forgetting.episodes);
    return forgetting;
  } catch (cause) {
    if (!(await evolver.memory.isForgotten(id).catch(() => false))) throw cause;
    runs.discard(evolver.scope, episodes);
    const message =
      "The record is forgotten, but its text is not yet erased from the store. The server's log says why. " +
      "Forget it again to finish.";
    throw Object.assign(new Refusal("erasure_unfinished", message), { cause });
  }
}
