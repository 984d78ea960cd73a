import { messageOf } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import type { Context } from "../program/context.ts";

/** Learns what is pending, then runs the jobs that are due: without a server or a worker, nothing else would. */
export async function learnPending({ out }: Context, evolver: Evolver, signal: AbortSignal): Promise<void> {
  out.progress("Learning");
  await evolver.drain({ signal });
  await evolver.runJobs().catch((error) => out.warn(`The due jobs did not run: ${messageOf(error)}`));
}
