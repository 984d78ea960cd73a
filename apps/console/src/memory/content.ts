import type { Labels } from "@evolver/core";
import type { RecordPatch } from "@evolver/learn";
import type { DeadEnd, Host, MemoryRecord, RecordKind } from "@evolver/memory";
import { runbookMarkdown, seenWith, shownSlots, withSlots } from "@evolver/memory/slots";
import { invalidField } from "../api/request.ts";
import { labelsOf } from "../run/labels-field.tsx";
import { labelIn, labelTexts } from "../words/formats.ts";

export type FieldName = keyof typeof SHAPES;
export type Value = string | string[] | DeadEnd[];
export type Content = Partial<Record<FieldName, Value>>;

/** How each field is shown and edited, in the order in which fields are shown. */
export const SHAPES = {
  name: "line",
  description: "text",
  file: "line",
  names: "names",
  text: "text",
  subject: "line",
  attribute: "line",
  value: "line",
  rule: "text",
  command: "command",
  reason: "text",
  problem: "text",
  problemZh: "text",
  tasks: "texts",
  cause: "text",
  confirm: "commands",
  expect: "command",
  lookups: "commands",
  commands: "commands",
  slots: "texts",
  checks: "commands",
  checkShows: "command",
  checkLacks: "command",
  avoid: "deadEnds",
  note: "text",
  instructions: "text",
  errors: "commands",
  type: "line",
  host: "line",
  labels: "labels",
  user: "line",
  notes: "texts",
  usage: "commands",
  os: "line",
  packageManager: "line",
  init: "line",
  present: "names",
  missing: "names",
} as const;

export const FIELDS = Object.keys(SHAPES) as FieldName[];

const STEPS = ["cause", "confirm", "expect", "commands", "checks", "checkShows", "checkLacks", "avoid"] as const;

export const EDITABLE: Record<RecordKind, (keyof RecordPatch)[]> = {
  lesson: inOrder(["problem", "problemZh", "tasks", ...STEPS, "lookups", "note", "errors", "type", "host", "labels"]),
  skill: inOrder(["description", "tasks", ...STEPS, "instructions", "errors", "type"]),
  fact: ["text"],
  preference: ["rule", "reason", "tasks"],
  runbook: [],
  host: [],
};

/** What a person can add. A host is learned from its output, and a runbook is imported. */
export const ADDABLE = {
  fact: { required: ["text"], fields: [...EDITABLE.fact, "host", "user"] },
  lesson: { required: ["tasks"], fields: EDITABLE.lesson },
  skill: { required: ["name", "description"], fields: ["name", ...EDITABLE.skill] },
  preference: { required: [], fields: inOrder(["command", ...EDITABLE.preference, "host", "labels"]) },
} satisfies Partial<Record<RecordKind, Record<"required" | "fields", FieldName[]>>>;

function inOrder<T extends FieldName>(fields: T[]): T[] {
  return fields.toSorted((a, b) => FIELDS.indexOf(a) - FIELDS.indexOf(b));
}

/** The fields that are shown with slots. Tasks and errors stay as they were met. */
const SLOTTED: FieldName[] = ["problem", "problemZh", ...STEPS.filter((field) => field !== "avoid"), "lookups", "note"];

/** A record's fields as they are stored and edited. */
export function contentOf(record: MemoryRecord): Content {
  if (record.kind === "host") return hostContentOf(record);
  if (record.kind === "runbook")
    return { file: record.file, names: record.names, instructions: runbookMarkdown(record) };
  if (record.kind === "preference") return { ...record, labels: labelTexts(record.labels) };
  if (record.kind === "fact") return record;
  const slots = shownSlots(record).map((slot) =>
    [`{{${slot.name}}}`, seenWith(record, slot).join(", ")].filter(Boolean).join(" = "),
  );
  return { ...record, slots, labels: labelTexts(record.kind === "lesson" ? record.labels : undefined) };
}

/** A record's fields as they are read: with a slot in place of each value that differs between runs. */
export function shownContentOf(record: MemoryRecord): Content {
  const content = contentOf(record);
  if (record.kind !== "lesson") return content;
  const slots = shownSlots(record);
  const slotted = (text: string): string => withSlots(text, slots);
  for (const field of SLOTTED) {
    const value = content[field] as string | string[] | undefined;
    content[field] = typeof value === "string" ? slotted(value) : value?.map(slotted);
  }
  return content;
}

function hostContentOf({ os, packageManager, init, programs, notes = [] }: Host): Content {
  const names = (present: boolean): string[] =>
    programs
      .filter((program) => program.present === present)
      .map(({ name }) => name)
      .sort();
  return {
    os: os?.value,
    packageManager: packageManager?.value,
    init: init?.value,
    present: names(true),
    missing: names(false),
    notes: notes.map(({ text }) => text),
    usage: programs.flatMap(({ usage }) => usage ?? []),
  };
}

/** A value as text to compare. */
export function textOf(value: Value | Labels = ""): string {
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) return labelTexts(value).join("\n");
  return value.map((item) => (typeof item === "string" ? item : `${item.command}  # ${item.reason}`)).join("\n");
}

/** The fields of a form that differ from what it started with, as the server takes them. Blank items are dropped. */
export function changesIn(
  draft: Content,
  start: Content,
  fields: FieldName[],
  typeKey: (typed: string) => string,
): RecordPatch {
  const filled = (item: string | DeadEnd): boolean =>
    (typeof item === "string" ? item : item.command + item.reason).trim() !== "";
  return Object.fromEntries(
    fields.flatMap((field): [FieldName, unknown][] => {
      const value = draft[field];
      if (value === undefined) return [];
      const kept = typeof value === "string" ? value : value.filter(filled);
      const was = start[field] ?? (typeof value === "string" ? "" : []);
      if (JSON.stringify(kept) === JSON.stringify(was)) return [];
      if (field === "avoid" && (kept as DeadEnd[]).some(({ command }) => !command.trim()))
        throw invalidField(field, "needs_command");
      if (field === "type") return [[field, typeKey(kept as string)]];
      return [[field, field === "labels" ? labelsIn(kept as string[]) : kept]];
    }),
  );
}

function labelsIn(texts: string[]): Labels {
  const labels = labelsOf(texts.map(labelIn));
  if (!labels) throw invalidField("labels", "half_label");
  return labels;
}
