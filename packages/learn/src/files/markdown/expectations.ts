import type { Loose } from "../../transcripts/loose.ts";
import { FileError } from "../problem.ts";
import { type Block, codeSpan, fence, withoutCodeSpan } from "./blocks.ts";

/** A field that stands below a section's commands, as in "Should show: `ok`". */
export interface Expectation {
  field: string;
  /** The first is written; any is read. */
  labels: string[];
}

/** The label may be in bold or italics, with its colon inside or outside. */
const LABELLED = /^\s*([*_]{0,2})([a-z][a-z\s]{0,30})(?:\1[:：]|[:：]\1)(.*)$/is;
const TEXT_FENCE = /^ *[`~]+text\b/;

/** Text of several lines stands in a code block below its label. */
export function renderExpectations(expectations: Expectation[], fields: Loose): string[] {
  return expectations.flatMap(({ field, labels: [label] }) => {
    const text = String(fields[field] ?? "").trim();
    if (text === "") return [];
    return /[\r\n]/.test(text) ? `${label}:\n\n${fence(text, "text")}` : `${label}: ${codeSpan(text)}`;
  });
}

/** Parts a section's blocks into the expectations, by field, and the rest. */
export function takeExpectations(
  expectations: Expectation[],
  blocks: Block[],
): { expected: Record<string, string>; rest: Block[] } {
  const expected: Record<string, string> = {};
  const taken = new Set<Block>();
  for (const [at, block] of blocks.entries()) {
    const [, , label = "", after = ""] = (block.kind !== "code" && LABELLED.exec(block.text)) || [];
    const name = label.trim().replace(/\s+/g, " ").toLowerCase();
    const found = expectations.find(({ labels }) => labels.some((one) => one.toLowerCase() === name));
    if (!found) continue;
    const fault = (message: string): FileError =>
      new FileError({ line: block.line, message: `"${found.labels[0]}:" ${message}` });
    if (found.field in expected) throw fault("may stand only once in a section");
    const next = after.trim() === "" ? blocks.slice(at + 1).find(({ text }) => text.trim() !== "") : undefined;
    const below = next?.kind === "code" ? next : undefined;
    if (below && !TEXT_FENCE.test(below.source))
      throw fault("needs its text on the same line, or in a block that opens with ```text");
    expected[found.field] = below ? below.text.trim() : withoutCodeSpan(after.trim());
    taken.add(block).add(below ?? block);
  }
  return { expected, rest: blocks.filter((block) => !taken.has(block)) };
}
