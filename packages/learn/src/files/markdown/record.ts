import { labelsSchema } from "@evolver/core";
import * as z from "zod";
import type { Loose } from "../../transcripts/loose.ts";
import { FileError, faultOf } from "../problem.ts";
import { baseOf, checkFormat, inOrder, type RecordSheet } from "./edits.ts";
import { type Page, readPage, renderPage } from "./front-matter.ts";
import { BASE_ORDER, FORMAT, LAYOUTS, MIRRORED_KINDS, type Mirrored } from "./layouts.ts";
import { emptyFields, readSections, renderSections } from "./sections.ts";
import { readSkill, renderSkill } from "./skill.ts";
import { renderSlots } from "./slot-list.ts";

type Plain = Exclude<Mirrored, { kind: "skill" }>;

const frontSchema = z.object({
  kind: z.enum(MIRRORED_KINDS).exclude(["skill"]),
  id: z.string().optional(),
  base: z.string().optional(),
  type: z.string().optional(),
  host: z.string().default(""),
  labels: z.preprocess((labels) => labels || {}, labelsSchema),
  user: z.string().trim().default(""),
  repo: z.string().trim().default(""),
  private: z.stringbool().default(false),
  pinned: z.stringbool().default(false),
});

export function renderRecord(record: Mirrored): string {
  if (record.kind === "skill") return renderSkill(record);
  const { kind, id, version, pinned } = record;
  const body = renderSections(LAYOUTS[kind], sectionsOf(record));
  const render = (base?: string): string =>
    renderPage({ evolver: FORMAT, kind, id, version, pinned, ...frontOf(record), base }, body);
  return render(baseOf(readRecord(readPage(render())).fields));
}

function frontOf(record: Plain): Loose {
  if (record.kind === "fact") return { host: record.host, repo: record.repo, user: record.user };
  const labels = Object.keys(record.labels ?? {}).length > 0 ? record.labels : undefined;
  if (record.kind === "preference") return { host: record.host, repo: record.repo, labels };
  const { type, host, evidence } = record;
  return {
    type,
    host,
    labels,
    private: record.private || undefined,
    successes: evidence.successes,
    failures: evidence.failures,
  };
}

function sectionsOf(record: Plain): object {
  if (record.kind === "lesson") return { ...record, slots: renderSlots(record) };
  return record.kind === "preference" ? { ...record, command: record.rule ? [] : [record.command] } : record;
}

export function readRecord(page: Page): RecordSheet {
  if (!("kind" in page.front)) return readSkill(page);
  const format = checkFormat(page.front.evolver);
  const { kind, id, base, ...front } = readFront(page.front);
  const layout = LAYOUTS[kind];
  const { fields, stray } = readSections(layout, page);
  const lost = stray.find(({ source }) => source.trim() !== "" && !source.startsWith("# "));
  if (lost) {
    const headings = layout.map(({ headings }) => `"## ${headings[0]}"`).join(", ");
    const expected = kind === "lesson" ? ', and "Should show: " before its output' : "";
    const message = `this belongs to no field. A ${kind} has ${headings}, with "- " before an item, a code block for a command${expected}`;
    throw new FileError({ line: lost.line, message });
  }
  const all: Loose = { ...front, ...emptyFields(layout), ...fields };
  const fixed = {
    ...(kind !== "lesson" && front.host && { host: front.host }),
    ...(kind !== "lesson" && front.repo && { repo: front.repo }),
    ...(Array.isArray(all.command) && { command: all.command.join("\n") }),
  };
  return { kind, format, id, base, fixed, fields: inOrder(BASE_ORDER[kind], all) };
}

/** A key that limits who sees a record is never passed over: not for its case, nor on a kind that lacks it. */
function readFront(given: Loose): z.output<typeof frontSchema> {
  const entries = Object.entries(given).map(([key, value]) => [key.toLowerCase(), value]);
  const parsed = frontSchema.safeParse(Object.fromEntries(entries));
  if (!parsed.success) throw new FileError({ line: 1, ...faultOf(parsed.error) });
  const { kind, labels, user } = parsed.data;
  const limits = { labels: Object.keys(labels).length > 0, user, private: parsed.data.private };
  const [field] = Object.entries(limits).find(([key, value]) => value && !BASE_ORDER[kind].includes(key)) ?? [];
  if (field) {
    const message = `a ${kind} has none. A fact may have "user", a rule "labels", and a lesson "labels" and "private"`;
    throw new FileError({ line: 1, field, message });
  }
  // In one order, since a store may return them in another.
  return { ...parsed.data, labels: Object.fromEntries(Object.entries(labels).sort()) };
}
