import { EvolverError } from "@evolver/core";
import { appendLine, readLines } from "../json-lines.ts";
import { type AuditEntry, type AuditLog, auditEntrySchema } from "./entry.ts";

/** JSON lines that only their owner can read. The file is opened for each entry, so it can be shared and rotated. */
export function fileAudit(path: string): AuditLog {
  return { append: (entry) => appendLine(path, entry) };
}

/** Oldest first. A damaged line goes to `onProblem`; without one, the first is thrown after the last good entry. */
export async function* readAudit(
  path: string,
  options: { onProblem?(message: string): void } = {},
): AsyncIterable<AuditEntry> {
  let first: string | undefined;
  const remember = (message: string): void => {
    first ??= message;
  };
  yield* readLines(path, auditEntrySchema, options.onProblem ?? remember);
  if (first) throw new EvolverError("store_corrupt", first);
}
