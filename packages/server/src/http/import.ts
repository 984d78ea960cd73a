import { EvolverError } from "@evolver/core";
import type { Evolver, ImportReport } from "@evolver/learn";
import { formatProblem, type ImportOptions, importPath, type PathReport, type Problem } from "@evolver/learn/files";
import type * as z from "zod";
import type { fileReport } from "../contract/files.ts";

const NAMED_PROBLEMS = 5;

/** Reads a body as `evolver import` reads a file: the good lines are kept, and the first bad ones are named. */
export async function importBody(
  evolver: Evolver,
  body: AsyncIterable<Uint8Array>,
  replace: boolean,
): Promise<ImportReport> {
  const { records, episodes, skipped, problems, named } = await readBody(evolver, body, { replace });
  if (problems === 0) return { records, episodes, skipped };
  const first = named.map((problem) => formatProblem({ ...problem, file: "body" })).join("; ");
  const more = problems > named.length ? `; and ${problems - named.length} more` : "";
  const kept = `Kept: ${records} records and ${episodes} episodes. Importing again counts nothing twice.`;
  throw new EvolverError("invalid_input", `${first}${more}. ${kept}`);
}

/** Like `importBody`, but it overwrites nothing unless asked, and its problems are a part of the report. */
export async function importFile(
  evolver: Evolver,
  body: AsyncIterable<Uint8Array>,
  name: string,
  replace: boolean,
): Promise<z.output<typeof fileReport>> {
  const report = await readBody(evolver, body, { name, replace, addOnly: !replace });
  const { formats, records, episodes, skipped, kept = 0, problems, named } = report;
  const firstProblems = named.map(({ file: _file, ...problem }) => problem);
  return { formats, records, episodes, skipped, kept, problems, firstProblems };
}

async function readBody(
  evolver: Evolver,
  body: AsyncIterable<Uint8Array>,
  options: ImportOptions,
): Promise<PathReport & { named: Problem[] }> {
  const named: Problem[] = [];
  // The reader would report a body that is too large as one more bad line.
  let cutOff: unknown;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* body;
    } catch (error) {
      cutOff = error;
      // Ending here in silence would make half a page look like a whole one.
      throw error;
    }
  }
  const onProblem = (problem: Problem): void => {
    if (named.length < NAMED_PROBLEMS) named.push(problem);
  };
  const report = await importPath(evolver, chunks(), { ...options, onProblem }).catch((error: unknown) => {
    throw cutOff ?? error;
  });
  if (cutOff) throw cutOff;
  return { ...report, named };
}
