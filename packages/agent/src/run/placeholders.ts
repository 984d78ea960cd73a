import { placeholderIn, type ToolCall } from "@evolver/core";

/**
 * Arguments that are only looked for, and never run or written. A template may really hold `{{password}}`, and an
 * edit must be able to replace it. Where the file holds no such text, the edit fails by itself.
 */
const LOOKED_FOR = /^old_(?:text|str|string)$/;
/** It works on text that the model hands it, and reaches no host. */
const ANALYZER = "analyze_output";

/** The first slot or redaction marker that the call would use as a value. */
export function placeholderInCall({ name, input }: ToolCall): string | undefined {
  if (name === ANALYZER) return undefined;
  return placeholderIn(JSON.stringify(input, (key, value: unknown) => (LOOKED_FOR.test(key) ? undefined : value)));
}
