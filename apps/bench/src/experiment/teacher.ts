import { EvolverError } from "@evolver/core";
import { batchFolder, type Result, readBatches } from "./results.ts";
import type { Arm } from "./settings.ts";

const BEFORE_ANY_CHANGE: Result["meeting"][] = ["first", "second", "later"];

/** An arm's memory in another experiment, as it was before any look-alike or change, with the results until then. */
export function taughtMemory(folder: string, arm: Arm): { memory: string; results: Result[] } {
  const batches = readBatches(folder, arm);
  const last = batches.findLastIndex((batch) => batch.every(({ meeting }) => BEFORE_ANY_CHANGE.includes(meeting)));
  if (last < 0) throw new EvolverError("not_found", `${folder} holds no finished task of the arm "${arm}".`);
  return { memory: batchFolder(folder, arm, last), results: batches.slice(0, last + 1).flat() };
}
