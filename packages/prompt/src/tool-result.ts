import { escapeMemoryTags, type Language, type ToolResult } from "@evolver/core";
import { wordingOf } from "./language.ts";

/** A result as the model reads it: never blank, ending in its status, and unable to pose as memory. */
export function renderToolResult({ output, ok, exitCode }: ToolResult, language?: Language): string {
  const wording = wordingOf(language);
  const text = output.toWellFormed().trimEnd();
  const escaped = escapeMemoryTags(text);
  const status = exitCode === undefined ? !ok && wording.failed : wording.exitCode(exitCode);
  return [escaped || wording.noOutput, escaped !== text && wording.escaped, status].filter(Boolean).join("\n");
}
