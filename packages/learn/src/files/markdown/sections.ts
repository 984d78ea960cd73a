import type { DeadEnd } from "@evolver/memory";
import { FileError } from "../problem.ts";
import type { Page } from "./front-matter.ts";

export type Content = string | string[] | DeadEnd[];

/** A field of a record, and the heading that it stands under. */
export interface Section {
  field: string;
  /** The first is written; any is read. */
  headings: string[];
  /** `commands`: a code block each. `dead ends`: a code block each, with the reason below it. */
  shape: "prose" | "items" | "commands" | "dead ends";
}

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

function escapeText(text: string, indent = ""): string {
  const lines = text.trim().split(/\r\n?|\n/);
  return lines.map((line) => line.replace(UNESCAPED, "$&\\")).join(`\n${indent}`);
}

function unescapeLine(line: string): string {
  return line.replace(ESCAPED, "$1");
}

function fence(command: string): string {
  const longest = (command.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = "`".repeat(longest + 1);
  return `${ticks}sh\n${command}\n${ticks}`;
}

export function renderItems(items: string[]): string {
  return items.map((item) => `- ${escapeText(item, "  ")}`).join("\n");
}

/** Empty sections are left out, unless `always`. Whatever the values hold, they stay inside their section. */
export function renderSections(sections: Section[], fields: object, always = false): string {
  const rendered = sections.flatMap(({ field, headings, shape }) => {
    const content = (fields as Record<string, Content | undefined>)[field] ?? "";
    if (content.length === 0) return always || shape === "prose" ? [`## ${headings[0]}`] : [];
    return [`## ${headings[0]}`, renderContent(shape, content)];
  });
  return rendered.join("\n\n");
}

function renderContent(shape: Section["shape"], content: Content): string {
  if (typeof content === "string") return escapeText(content);
  if (shape === "items") return renderItems(content as string[]);
  const entry = (one: string | DeadEnd): string =>
    typeof one === "string" ? fence(one) : `${fence(one.command)}\n\n${escapeText(one.reason)}`.trim();
  return content.map(entry).join("\n\n");
}

/** `fields` has the sections that are present. `stray` is what fits none of them. */
export function readSections(sections: Section[], page: Page): { fields: Record<string, Content>; stray: Block[] } {
  const groups = new Map<Section, Block[]>();
  const stray: Block[] = [];
  let group = stray;
  for (const block of blocksOf(page)) {
    if (block.kind === "heading") {
      const section = sections.find(({ headings }) =>
        headings.some((one) => one.toLowerCase() === block.text.toLowerCase()),
      );
      group = section ? (groups.get(section) ?? []) : stray;
      if (section) groups.set(section, group);
      else stray.push(block);
    } else group.push(block);
  }
  const fields = [...groups].map(([{ field, shape }, blocks]) => [field, readContent(shape, blocks, stray)]);
  return { fields: Object.fromEntries(fields), stray: stray.sort((a, b) => a.line - b.line) };
}

function readContent(shape: Section["shape"], blocks: Block[], stray: Block[]): Content {
  const prose = (block: Block): string => (block.kind === "text" ? block.text : block.source);
  if (shape === "prose") return blocks.map(prose).join("\n").trim();
  const entries: DeadEnd[] = [];
  for (const block of blocks) {
    const last = entries.at(-1);
    if (
      block.kind === "code" ||
      (block.kind === "item" && !(shape === "dead ends" && last && !/^`.*`$/.test(block.text)))
    ) {
      const command = block.kind === "item" && shape !== "items" ? block.text.replace(/^`(.*)`$/, "$1") : block.text;
      entries.push({ command: command.trim(), reason: "" });
    } else if (shape === "dead ends" && last) last.reason += `${prose(block)}\n`;
    else if (block.text.trim() !== "") stray.push({ ...block, misplaced: true });
  }
  const kept = entries.filter(({ command }) => command !== "");
  return shape === "dead ends"
    ? kept.map(({ command, reason }) => ({ command, reason: reason.trim() }))
    : kept.map(({ command }) => command);
}

/** A line of text is a block of its own. */
function blocksOf({ body, line: first }: Page): Block[] {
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
