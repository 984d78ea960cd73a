import type * as z from "zod";

/** What is wrong with one field of an input, for a form to say beside that field in its own language. */
export interface FieldProblem {
  /** The path to it, joined by dots: `query`, `patch.tasks.0`. */
  field: string;
  /** `required`, `too_long`, `too_many`, `invalid`, or a rule's own, such as `forbidden_command`. */
  code: string;
  /** In English. */
  message: string;
  /** For `too_long`, the most characters. For `too_many`, the most items. */
  limit?: number;
}

/** The issue must come from a parse with `reportInput`. */
export function fieldProblemOf(issue: z.core.$ZodIssue): FieldProblem {
  const problem = { field: issue.path.join("."), message: issue.message };
  const { input } = issue;
  const empty = typeof input === "string" ? input.trim() === "" : Array.isArray(input) && input.length === 0;
  if (empty || (input === undefined && issue.code === "invalid_type")) return { ...problem, code: "required" };
  if (issue.code === "too_big" && (issue.origin === "string" || issue.origin === "array"))
    return { ...problem, code: issue.origin === "string" ? "too_long" : "too_many", limit: Number(issue.maximum) };
  return { ...problem, code: "invalid" };
}
