import { isEvolverError } from "@evolver/core";
import type { Evolver } from "../api/evolver.ts";
import type { Additions } from "./additions.ts";
import { readJson } from "./json.ts";
import { type Fault, FileError, stopIfAborted } from "./problem.ts";
import { bytesOf, type Input } from "./sources.ts";
import type { PathReport } from "./types.ts";

/** The import of one file. */
export interface Job {
  evolver: Evolver;
  additions: Additions;
  signal?: AbortSignal;
  report: PathReport;
  fail(fault: Fault): void;
}

/** Turns what is wrong with the input into a problem. A fault of the store is thrown. */
export async function reporting(job: Job, line: number | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof FileError) return job.fail(error.fault);
    if (!isEvolverError(error) || !["invalid_input", "limit_exceeded", "conflict"].includes(error.code)) throw error;
    job.fail({ ...(line && { line }), message: error.message });
  }
}

export async function* valuesOf(job: Job, input: Input): AsyncGenerator<{ value: unknown; line: number }> {
  for await (const item of readJson(bytesOf(input, job.signal))) {
    stopIfAborted(job.signal);
    if ("fault" in item) job.fail(item.fault);
    else yield item;
  }
}
