import { coded, type Reason } from "@evolver/core";
import { parse } from "unbash";
import { exceededSizeLimit } from "../syntax/limits.ts";
import { childrenOf, MARKER, markerFor, placesIn } from "./places.ts";

const MAX_VALUE = 1_000;
const MAX_PLACES = 200;
/** Nodes that make up a word. Quoting a value adds some. */
const WORD_PART = /^(?:Literal|SingleQuoted|DoubleQuoted|Glob)$/;
const PARENT_FOLDER = /(?<![^\s/'"=])\.\.(?![^\s/'"])/g;

/** The command, or why a value cannot be put into it. `problem` follows the words "The value of NAME". */
export type Filled = { command: string } | { slot: string; problem: Reason };

/**
 * Puts each value in place of its `{{name}}`, as data: whatever quoting is around the slot, the value stays within its
 * word and starts no command. Where another program reads the text, as in sed or SQL, only plain values are taken.
 * Other text in double braces is left as it is.
 */
export function fillCommand(template: string, values: Record<string, string>): Filled {
  const slots = new Map<string, { slot: string; value: string }>();
  const marked = template.replace(/\{\{(\w+)\}\}/g, (text, slot: string) => {
    if (!Object.hasOwn(values, slot)) return text;
    const marker = markerFor(slots.size);
    slots.set(marker, { slot, value: values[slot] as string });
    return marker;
  });
  const [first] = slots.values();
  if (!first) return { command: template };
  if (slots.size > MAX_PLACES)
    return { slot: first.slot, problem: coded("value_unquotable")`is for a command with over ${MAX_PLACES} slots` };
  const readable = !exceededSizeLimit(marked) && template.search(MARKER) < 0;
  const places = readable ? tryTo(() => placesIn(marked)) : undefined;
  if (!places)
    return { slot: first.slot, problem: coded("value_unquotable")`cannot be quoted, since the command cannot be read` };

  const shape = shapeOf(marked);
  let command = marked;
  for (const [marker, { slot, value }] of slots) {
    const flaw = flawIn(value);
    if (flaw) return { slot, problem: flaw };
    const text = places.get(marker)?.(value) ?? value;
    if (typeof text !== "string") return { slot, problem: text };
    const next = command.replace(marker, () => text);
    if (count(next, PARENT_FOLDER) > count(command, PARENT_FOLDER))
      return { slot, problem: coded("value_parent")`would make a ".."` };
    // A plain value can still be syntax: a keyword, the end of a here-document, or the 2 of `2>`.
    if (tryTo(() => shapeOf(next)) !== shape)
      return { slot, problem: coded("value_syntax")`would change how the command is read` };
    command = next;
  }
  return { command };
}

/** What is wrong with a value wherever it stands. */
function flawIn(value: string): Reason | undefined {
  if (value.trim() === "") return coded("value_empty")`is empty`;
  if (value.length > MAX_VALUE) return coded("value_too_long")`is longer than ${MAX_VALUE} characters`;
  if (/[\p{C}\u2028\u2029]/u.test(value)) return coded("value_hidden")`holds a line break or a hidden character`;
  if (value !== value.trim()) return coded("value_spaces")`starts or ends with a space`;
  if (value.startsWith("-")) return coded("value_option")`starts with "-", and would be taken for an option`;
  if (value.split("/").includes("..")) return coded("value_parent")`holds "..", and could lead out of its folder`;
  if (/^[./]+$/.test(value)) return coded("value_folder")`names a whole folder, and nothing in it`;
  return /\{\{\w+\}\}/.test(value) || value.search(MARKER) >= 0 ? coded("value_is_slot")`is a slot itself` : undefined;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The kinds of a script's nodes, without their text. */
function shapeOf(script: string): string {
  const kinds = (node: object): string => {
    const { type = "" } = node as { type?: string };
    const inner = childrenOf(node).map(kinds).join("");
    return WORD_PART.test(type) ? inner : `${type}(${inner})`;
  };
  return kinds(parse(script));
}

/** A script that nests too deeply overflows the stack. */
function tryTo<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
