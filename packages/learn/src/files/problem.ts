import { EvolverError } from "@evolver/core";
import * as z from "zod";
import type { Problem } from "./types.ts";

export type Fault = Omit<Problem, "file">;

/** `file:line: field: message` */
export function formatProblem({ file, line, field, message }: Problem): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${field ? `${field}: ` : ""}${message}`;
}

/** A problem in a file, thrown by code that does not know the file's name. */
export class FileError extends EvolverError {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super("invalid_input", [fault.line && `line ${fault.line}`, fault.field, fault.message].filter(Boolean).join(": "));
    this.fault = fault;
  }
}

/** A file would overwrite what the memory says, and may not. */
export class WouldOverwrite extends FileError {}

export function faultOf({ issues: [issue] }: z.ZodError): Fault {
  const message = (issue?.message ?? "").replace(/^Invalid input: (?:expected \w+, received undefined)?/, "");
  return { ...(issue?.path.length && { field: z.core.toDotPath(issue.path) }), message: message || "is missing" };
}

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a file stands where a folder is needed",
  EISDIR: "is a folder",
  EACCES: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
};

/** Says in plain words why a file could not be read or written. An error that is not a system call's is rethrown. */
export function causeOf(error: unknown): string {
  const { code = "", syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  return CAUSES[code] ?? message;
}

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted)
    throw new EvolverError("aborted", "Stopped. What was read so far is kept.", { cause: signal.reason });
}
