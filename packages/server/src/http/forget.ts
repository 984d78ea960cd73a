import type { Evolver, Forgetting } from "@evolver/learn";
import { ServerError } from "../errors.ts";
import type { Runs } from "../runs/runs.ts";

/** Forgets a record, and drops this process's copies of the runs that go with it, even if the erasure then fails. */
export async function forgetRecord(evolver: Evolver, runs: Runs, id: string): Promise<Forgetting> {
  const { episodes } = await evolver.memory.previewForget(id);
  try {
    const forgetting = await evolver.memory.forget(id);
    runs.discard(evolver.scope, forgetting.episodes);
    return forgetting;
  } catch (cause) {
    // A store that no longer answers may have taken the deletion first.
    const forgotten = await evolver.memory.isForgotten(id).catch(() => undefined);
    if (forgotten !== false) runs.discard(evolver.scope, episodes);
    if (!forgotten) throw cause;
    const message =
      "The record is forgotten, but its text is not yet erased from the store. The server's log says why. " +
      "Forget it again to finish.";
    throw Object.assign(new ServerError("erasure_unfinished", message), { cause });
  }
}
