import * as z from "zod";
import type { Loose } from "../../transcripts/loose.ts";
import { FileError, faultOf } from "../problem.ts";
import { baseOf, checkFormat, type RecordSheet } from "./edits.ts";
import { type Page, readPage, renderPage } from "./front-matter.ts";
import { FORMAT, LAYOUTS, MIRRORED_KINDS, type Mirrored } from "./layouts.ts";
import { readSections, renderSections } from "./sections.ts";
import { readSkill, renderSkill } from "./skill.ts";

const frontSchema = z.object({
  kind: z.enum(MIRRORED_KINDS).exclude(["skill"]),
  id: z.string().optional(),
  base: z.string().optional(),
  type: z.string().optional(),
  host: z.string().optional(),
  pinned: z.stringbool().default(false),
});

export function renderRecord(record: Mirrored): string {
  if (record.kind === "skill") return renderSkill(record);
  const { kind, id, version, pinned } = record;
  const about =
    record.kind === "lesson"
      ? { type: record.type, successes: record.evidence.successes, failures: record.evidence.failures }
      : { host: "host" in record ? record.host : undefined };
  const body = renderSections(
    LAYOUTS[kind],
    record.kind === "preference" ? { ...record, command: [record.command] } : record,
  );
  const render = (base?: string): string =>
    renderPage({ evolver: FORMAT, kind, id, version, pinned, ...about, base }, body);
  return render(baseOf(readRecord(readPage(render())).fields));
}

export function readRecord(page: Page): RecordSheet {
  if (!("kind" in page.front)) return readSkill(page);
  checkFormat(page.front.evolver);
  const parsed = frontSchema.safeParse(page.front);
  if (!parsed.success) throw new FileError({ line: 1, ...faultOf(parsed.error) });
  const { kind, id, base, type, host, pinned } = parsed.data;
  const layout = LAYOUTS[kind];
  const { fields, stray } = readSections(layout, page);
  const lost = stray.find(({ source }) => source.trim() !== "" && !source.startsWith("# "));
  if (lost) {
    const headings = layout.map(({ headings }) => `"## ${headings[0]}"`).join(", ");
    const message = `this belongs to no field. A ${kind} has ${headings}, with "- " before an item and a code block for a command`;
    throw new FileError({ line: lost.line, message });
  }
  const filled = layout.map(({ field, shape }) => [field, fields[field] ?? (shape === "prose" ? "" : [])]);
  const { command, ...editable }: Loose = Object.fromEntries(filled);
  const fixed = { ...(host && { host }), ...(Array.isArray(command) && { command: command.join("\n") }) };
  return { kind, id, base, fixed, fields: { pinned, ...(kind === "lesson" && { type }), ...editable } };
}
