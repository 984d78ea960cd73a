import { placeholderIn, type ToolCall } from "@evolver/core";
import type { Run } from "./state.ts";

/**
 * Arguments that are only looked for, and never run or written. A template may really hold `{{password}}`, and an
 * edit must be able to replace it. Where the file holds no such text, the edit fails by itself.
 */
const SEARCH_ARGUMENTS = /^old_(?:text|str|string)$/;
/** This tool is exempt: it only analyses text, and runs nothing on a host. */
const ANALYZE_TOOL = "analyze_output";

/** Throws, in words for the model, if the call would use a redaction marker or a slot as a value. */
export function rejectPlaceholders(run: Run, { name, input }: ToolCall): void {
  if (name === ANALYZE_TOOL) return;
  const text = JSON.stringify(input, (key, value: unknown) => (SEARCH_ARGUMENTS.test(key) ? undefined : value));
  const secret = placeholderIn(text);
  if (secret) throw new Error(run.notices.placeholder(secret));

  // Only the slots that memory showed: other names in double braces belong to Go and Jinja templates.
  const unfilled = [...run.shownSlots].filter((slot) => text.includes(`{{${slot}}}`));
  if (unfilled.length === 0) return;
  throw new Error(
    `Not run: fill in ${unfilled.map((slot) => `{{${slot}}}`).join(", ")}. A slot from memory stands for a value ` +
      "that differs each time. Take it from the task, or look it up; never guess. " +
      `If you mean a template's own variable, write it with spaces: {{ ${unfilled[0]} }}.`,
  );
}
