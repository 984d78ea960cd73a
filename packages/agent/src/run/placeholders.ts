import { placeholderIn, type ToolCall } from "@evolver/core";

/**
 * Arguments that are only looked for, and never run or written. A template may really hold `{{password}}`, and an
 * edit must be able to replace it. Where the file holds no such text, the edit fails by itself.
 */
const SEARCH_ARGUMENTS = /^old_(?:text|str|string)$/;
/** This tool is exempt: it only analyses text, and runs nothing on a host. */
const ANALYZE_TOOL = "analyze_output";

/** The first slot or redaction marker that the call would use as a value. */
export function placeholderInCall({ name, input }: ToolCall): string | undefined {
  if (name === ANALYZE_TOOL) return undefined;
  return placeholderIn(
    JSON.stringify(input, (key, value: unknown) => (SEARCH_ARGUMENTS.test(key) ? undefined : value)),
  );
}
