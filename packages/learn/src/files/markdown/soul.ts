import { percent } from "@evolver/core";
import type { Totals } from "../../api/reports.ts";
import type { Principle, Soul, SoulContent } from "../../api/soul.ts";
import { asText } from "../../transcripts/loose.ts";
import { FileError } from "../problem.ts";
import { baseOf, checkFormat, editsOf, type Sheet } from "./edits.ts";
import { type Page, readPage, renderPage } from "./front-matter.ts";
import { FORMAT, SOUL_LAYOUT } from "./layouts.ts";
import { readSections, renderItems, renderSections } from "./sections.ts";

const TOOLS_SHOWN = 20;
const SCOPE = / \((?:task type: ([^,()\n]{1,256}))?(?:, )?(?:channel: ([^\n]{1,256}))?\)$/;

/** `Soul.md`. Its first three sections are people's; the rest is derived, and is not read back. */
export function renderSoul(soul: Soul): string {
  const content = { ...soul, principles: soul.principles.map(spell), antiPatterns: soul.antiPatterns.map(spell) };
  const tools = soul.proficiency
    .slice(0, TOOLS_SHOWN)
    .map((tool) => [tool.name, tool.successes + tool.failures, percent(tool.successRate), tool.lastAt.slice(0, 10)]);
  const row = ([name, { runs, successRate, steps }]: [string, Totals]): (string | number)[] => [
    name,
    runs,
    percent(successRate),
    steps,
  ];
  const body = [
    "# Soul",
    renderSections(SOUL_LAYOUT, content),
    "## Tool proficiency",
    "_From here on, all is derived from the memory. Edits below are not read._",
    table(["Tool", "Uses", "Success", "Last used"], tools),
    "## Recent lessons",
    renderItems(soul.recentLessons.map(({ updatedAt, title }) => `${updatedAt.slice(0, 10)}: ${title}`)),
    "## Statistics",
    table(
      ["Channel", "Runs", "Success", "Steps"],
      [row(["All", soul.totals]), ...Object.entries(soul.byChannel).map(row)],
    ),
  ];
  const render = (base?: string): string =>
    renderPage({ evolver: FORMAT, kind: "soul", version: soul.version, base }, body.filter(Boolean).join("\n\n"));
  return render(baseOf(readSoul(readPage(render())).fields));
}

/**
 * The sections of a `Soul.md` that people own, as a patch for `soul.edit`. One that is absent is left out.
 * Given the Soul as it is now, it returns only the sections that were edited since the file was written, and throws
 * if the Soul has changed one of those too.
 */
export function parseSoul(markdown: string, present?: Soul): Partial<SoulContent> {
  const sheet = readSoul(readPage(markdown));
  if (present) return soulEdits(sheet, present);
  return Object.fromEntries(Object.entries(sheet.fields).filter(([, value]) => value !== undefined));
}

export function soulEdits(sheet: Sheet, present: Soul): Partial<SoulContent> {
  // A Soul that nobody has edited has nothing to lose, so a mirror can be restored into a new store.
  const file = present.updatedAt === undefined ? { fields: sheet.fields } : sheet;
  return editsOf(file, readSoul(readPage(renderSoul(present))).fields);
}

export function readSoul(page: Page): Sheet {
  checkFormat(page.front.evolver);
  const { fields, stray } = readSections(SOUL_LAYOUT, page);
  if (Object.keys(fields).length === 0) {
    throw new FileError({ message: 'has none of "## Identity", "## Principles" and "## Anti-patterns"' });
  }
  const lost = stray.find(({ misplaced }) => misplaced);
  if (lost) throw new FileError({ line: lost.line, message: 'a principle starts with "- "' });
  const principles = (items: unknown): Principle[] | undefined => (items as string[] | undefined)?.map(readPrinciple);
  return {
    base: asText(page.front.base),
    fields: {
      identity: fields.identity,
      principles: principles(fields.principles),
      antiPatterns: principles(fields.antiPatterns),
    },
  };
}

function spell({ text, taskType, channel }: Principle): string {
  const scope = [taskType && `task type: ${taskType}`, channel && `channel: ${channel}`].filter(Boolean).join(", ");
  return scope ? `${text} (${scope})` : text;
}

function readPrinciple(item: string): Principle {
  const [scope = "", taskType, channel] = SCOPE.exec(item) ?? [];
  if (!taskType && !channel) return { text: item };
  return { text: item.slice(0, -scope.length), ...(taskType && { taskType }), ...(channel && { channel }) };
}

function table(head: string[], rows: (string | number)[][]): string {
  const cell = (value: string | number): string =>
    String(value)
      .replace(/\s+/g, " ")
      .replace(/[\\|<[`]/g, "\\$&");
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`);
  return rows.length > 0 ? lines.join("\n") : "";
}
