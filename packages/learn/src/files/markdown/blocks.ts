import { FileError } from "../problem.ts";
import type { Page } from "./front-matter.ts";

export interface Block {
  kind: "heading" | "item" | "code" | "text";
  text: string;
  line: number;
  /** As it stood in the file. */
  source: string;
  /** It stands in a known section, in a shape that the section does not take. */
  misplaced?: boolean;
}

const BULLET = /^ {0,3}(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)/;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
/** The starts of a line that would read as structure. */
const STRUCTURE = String.raw`(?:[#\\]|\x60{3}|~{3}|<!--|<{7}|>{7}|[-*+](?:\s|$)|\d+[.)](?:\s|$))`;

const UNESCAPED = new RegExp(String.raw`^\s*(?=${STRUCTURE})`);
const ESCAPED = new RegExp(String.raw`^(\s*)\\(?=${STRUCTURE})`);

export function escapeText(text: string, indent = ""): string {
  const lines = text.trim().split(/\r\n?|\n/);
  return lines.map((line) => line.replace(UNESCAPED, "$&\\")).join(`\n${indent}`);
}

function unescapeLine(line: string): string {
  return line.replace(ESCAPED, "$1");
}

function ticksAround(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function fence(text: string, language = "sh"): string {
  const ticks = ticksAround(text, 3);
  return `${ticks}${language}\n${text}\n${ticks}`;
}

/** Inline code, on one line. */
export function codeSpan(text: string): string {
  const ticks = ticksAround(text, 1);
  const space = ticks.length > 1 ? " " : "";
  return `${ticks}${space}${text.replace(/\s*[\r\n]\s*/g, " ")}${space}${ticks}`;
}

/** What is inside, if the whole text is one piece of inline code. Otherwise the text. */
export function withoutCodeSpan(text: string): string {
  const [, ticks = "", inner = ""] = /^(`+)([^`](?:.*[^`])?)\1$/s.exec(text) ?? [];
  return ticks && !inner.includes(ticks) ? inner.trim() : text;
}

/** A line of text is a block of its own. */
export function blocksOf({ body, line: first }: Page): Block[] {
  const blocks: Block[] = [];
  for (let at = 0; at < body.length; ) {
    const text = body[at] as string;
    const ticks = FENCE.exec(text)?.[1];
    let end = at + 1;
    let block: Pick<Block, "kind" | "text">;
    if (/^(?:<{7}|>{7}) /.test(text))
      throw new FileError({ line: first + at, message: "holds an unresolved merge conflict" });
    if (ticks) {
      const closes = (line: string): boolean => line.trim().startsWith(ticks) && /^(?:`+|~+)$/.test(line.trim());
      while (end < body.length && !closes(body[end] as string)) end++;
      if (end === body.length) throw new FileError({ line: first + at, message: "this code block is not closed" });
      block = { kind: "code", text: body.slice(at + 1, end++).join("\n") };
    } else if (BULLET.test(text)) {
      const continues = (line: string): boolean =>
        /^(?: {2}|\t|\s*$)/.test(line) && !BULLET.test(line) && !FENCE.test(line);
      while (end < body.length && continues(body[end] as string)) end++;
      const lines = [
        text.replace(BULLET, ""),
        ...body.slice(at + 1, end).map((line) => line.replace(/^(?: {2}|\t)/, "")),
      ];
      block = { kind: "item", text: lines.map(unescapeLine).join("\n").trim() };
    } else if (/^##\s/.test(text)) block = { kind: "heading", text: text.slice(2).trim().replace(/\s+/g, " ") };
    else block = { kind: "text", text: unescapeLine(text) };
    blocks.push({ ...block, line: first + at, source: body.slice(at, end).join("\n") });
    at = end;
  }
  return blocks;
}
