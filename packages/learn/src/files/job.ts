import { isEvolverError } from "@evolver/core";
import { type NewRecord, OverwriteError, type RecordKind, type RecordView } from "@evolver/memory";
import { recordsOf } from "../all-records.ts";
import type { Evolver } from "../api/evolver.ts";
import { readJson } from "./json.ts";
import { type Fault, FileError, stopIfAborted, WouldOverwrite } from "./problem.ts";
import { bytesOf, type Input } from "./sources.ts";
import type { ImportOptions, PathReport } from "./types.ts";

/** The import of one file. */
export interface Job {
  evolver: Evolver;
  additions: Additions;
  signal?: AbortSignal;
  report: PathReport;
  fail(fault: Fault): void;
}

/**
 * Runs `work`, and reports an error that the input caused as a problem. Other errors, such as the store's, are thrown.
 */
export async function reporting(job: Job, line: number | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (job.additions.addOnly && (error instanceof OverwriteError || error instanceof WouldOverwrite))
      return countKept(job.report, 1);
    if (error instanceof FileError) return job.fail(error.fault);
    if (!isEvolverError(error) || !["invalid_input", "limit_exceeded", "conflict"].includes(error.code)) throw error;
    job.fail({ ...(line && { line }), message: error.message });
  }
}

export function countKept(report: PathReport, count = 0): void {
  if (count > 0) report.kept = (report.kept ?? 0) + count;
}

export async function* valuesOf(job: Job, input: Input): AsyncGenerator<{ value: unknown; line: number }> {
  for await (const item of readJson(bytesOf(input, job.signal))) {
    stopIfAborted(job.signal);
    if ("fault" in item) job.fail(item.fault);
    else yield item;
  }
}

/** Adds the records of one import, and reports which of them changed the memory. */
export class Additions {
  readonly #evolver: Evolver;
  /** Whether a file may overwrite what the memory says. */
  readonly replace: boolean;
  /** Not even the edits of a file that was written from this memory are taken. */
  readonly addOnly: boolean;
  readonly #versions = new Map<RecordKind, Map<string, number>>();

  constructor(evolver: Evolver, { replace = false, addOnly = false }: ImportOptions) {
    this.replace = replace && !addOnly;
    this.addOnly = addOnly;
    this.#evolver = evolver;
  }

  /** undefined: it is known already, or forgotten. One that would overwrite something is a `conflict`. */
  async add(record: NewRecord): Promise<RecordView | undefined> {
    const versions = await this.#versionsOf(record.kind);
    try {
      const added = await this.#evolver.memory.add(record, { by: "import", replace: this.replace });
      if (versions.get(added.id) === added.version) return undefined;
      versions.set(added.id, added.version);
      return added;
    } catch (error) {
      if (isEvolverError(error, "conflict") && !(error instanceof OverwriteError)) return undefined;
      throw error;
    }
  }

  async #versionsOf(kind: RecordKind): Promise<Map<string, number>> {
    const known = this.#versions.get(kind);
    if (known) return known;
    const versions = new Map<string, number>();
    for await (const { id, version } of recordsOf(this.#evolver.memory, kind)) versions.set(id, version);
    this.#versions.set(kind, versions);
    return versions;
  }
}
