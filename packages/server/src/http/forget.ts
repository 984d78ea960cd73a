import type { Evolver, Forgetting } from "@evolver/learn";
import { ServerError } from "../errors.ts";

/** Tells an erasure that failed from a deletion that did. */
export async function forgetRecord(evolver: Evolver, id: string): Promise<Forgetting> {
  try {
    return await evolver.memory.forget(id);
  } catch (cause) {
    const forgotten = await evolver.memory.isForgotten(id).catch(() => undefined);
    if (!forgotten) throw cause;
    const message =
      "The record is forgotten, but its text is not yet erased from the store. The server's log says why. " +
      "Forget it again to finish.";
    throw Object.assign(new ServerError("erasure_unfinished", message), { cause });
  }
}
