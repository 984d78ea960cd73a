import type { DeadEnd } from "@evolver/memory";
import { type Block, blocksOf, escapeText, fence } from "./blocks.ts";
import { type Expectation, renderExpectations, takeExpectations } from "./expectations.ts";
import type { Page } from "./front-matter.ts";

export type Content = string | string[] | DeadEnd[];

/** A field of a record, and the heading that it stands under. */
export interface Section {
  field: string;
  /** The first is written; any is read. */
  headings: string[];
  /**
   * `commands`: a code block each. `dead ends`: a code block each, with the reason below it. `markdown`: written as it
   * is, so it must hold no heading. `derived`: a list that is written as it is, and not read back.
   */
  shape: "prose" | "items" | "commands" | "dead ends" | "markdown" | "derived";
  /** Fields that say what its commands should print. */
  expectations?: Expectation[];
  /** A fixed sentence that closes the section, and is part of no field. */
  remark?: string;
  /** Its heading is written even when it is empty. */
  always?: boolean;
}

export function renderItems(items: string[]): string {
  return items.map((item) => `- ${escapeText(item, "  ")}`).join("\n");
}

/** Whatever the values hold, they stay inside their section. */
export function renderSections(sections: Section[], record: object): string {
  const fields = record as Record<string, Content | undefined>;
  const rendered = sections.flatMap(({ field, headings, shape, expectations = [], remark, always }) => {
    const parts = [renderContent(shape, fields[field] ?? ""), ...renderExpectations(expectations, fields)];
    return always || parts.some(Boolean) ? [`## ${headings[0]}`, ...parts, remark] : [];
  });
  return rendered.filter(Boolean).join("\n\n");
}

function renderContent(shape: Section["shape"], content: Content): string {
  if (typeof content === "string") return shape === "prose" ? escapeText(content) : content.trim();
  if (shape === "items") return renderItems(content as string[]);
  const entry = (one: string | DeadEnd): string =>
    typeof one === "string" ? fence(one) : `${fence(one.command)}\n\n${escapeText(one.reason)}`.trim();
  return content.map(entry).join("\n\n");
}

/** The fields of these sections, as they read when the sections are absent. */
export function emptyFields(sections: Section[]): Record<string, Content> {
  const own = sections.filter(({ shape }) => shape !== "derived");
  return Object.fromEntries([
    ...own.map(({ field, shape }) => [field, shape === "prose" || shape === "markdown" ? "" : []]),
    ...own.flatMap(({ expectations = [] }) => expectations.map(({ field }) => [field, ""])),
  ]);
}

/** `fields` has the sections that are present. `stray` is what fits none of them. */
export function readSections(sections: Section[], page: Page): { fields: Record<string, Content>; stray: Block[] } {
  const groups = new Map<Section, Block[]>();
  const stray: Block[] = [];
  let group = stray;
  for (const block of blocksOf(page)) {
    // A known heading counts at any level, or it would join the prose above it with all that follows.
    const marked = block.kind === "heading" || /^ {0,3}#/.test(block.source);
    const section = marked && sections.find(({ headings }) => headings.some((one) => isSameText(one, block.text)));
    if (section || block.kind === "heading") {
      group = section ? (groups.get(section) ?? []) : stray;
      if (section) groups.set(section, group);
      else stray.push(block);
    } else group.push(block);
  }
  const fields: Record<string, Content> = {};
  for (const [{ field, shape, expectations = [], remark }, blocks] of groups) {
    const own = blocks.filter(({ kind, text }) => !(remark && kind === "text" && isSameText(text, remark)));
    const { expected, rest } = takeExpectations(expectations, own);
    Object.assign(fields, { [field]: readContent(shape, rest, stray) }, expected);
  }
  return { fields, stray: stray.sort((a, b) => a.line - b.line) };
}

/** Whatever their case, spacing and punctuation. */
function isSameText(a: string, b: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return letters(a) === letters(b);
}

function readContent(shape: Section["shape"], blocks: Block[], stray: Block[]): Content {
  const prose = (block: Block): string => (block.kind === "text" ? block.text : block.source);
  if (shape === "prose") return blocks.map(prose).join("\n").trim();
  if (shape === "markdown")
    return blocks
      .map(({ source }) => source)
      .join("\n")
      .trim();
  if (shape === "derived") {
    stray.push(...blocks.filter(({ kind, text }) => kind !== "item" && text.trim() !== ""));
    return "";
  }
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
