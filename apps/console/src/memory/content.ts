import type { RecordPatch } from "@evolver/learn";
import type { DeadEnd, MemoryRecord, RecordKind } from "@evolver/memory";

export type FieldName = keyof typeof SHAPES;
export type Value = string | string[] | DeadEnd[];
export type Content = Partial<Record<FieldName, Value>>;

/** How each field is shown and edited, in the order in which fields are shown. */
export const SHAPES = {
  name: "line",
  description: "text",
  text: "text",
  subject: "line",
  attribute: "line",
  value: "line",
  command: "command",
  reason: "text",
  tasks: "texts",
  errors: "commands",
  lookups: "commands",
  commands: "commands",
  checks: "commands",
  avoid: "deadEnds",
  note: "text",
  instructions: "text",
  type: "line",
  host: "line",
  os: "line",
  packageManager: "line",
  init: "line",
  present: "names",
  missing: "names",
  usage: "commands",
} as const;

export const FIELDS = Object.keys(SHAPES) as FieldName[];

export const EDITABLE: Record<RecordKind, (keyof RecordPatch)[]> = {
  lesson: ["tasks", "errors", "lookups", "commands", "checks", "avoid", "note", "type"],
  skill: ["description", "tasks", "errors", "commands", "checks", "avoid", "instructions", "type"],
  fact: ["text"],
  preference: ["reason", "tasks"],
  host: [],
};

/** What a person can add. A host is learned from its output. */
export const ADDABLE = {
  fact: { required: ["text"], optional: ["host"] },
  lesson: { required: ["tasks"], optional: ["commands", "checks", "avoid", "note"] },
  skill: { required: ["name", "description"], optional: ["commands", "checks", "instructions"] },
  preference: { required: ["command"], optional: ["reason", "host"] },
} satisfies Partial<Record<RecordKind, Record<"required" | "optional", FieldName[]>>>;

export function contentOf(record: MemoryRecord): Content {
  if (record.kind !== "host") return record;
  const { os, packageManager, init, programs } = record;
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
    usage: programs.flatMap(({ usage }) => usage ?? []),
  };
}

/** A value as text to compare. */
export function textOf(value: Value = ""): string {
  if (typeof value === "string") return value;
  return value.map((item) => (typeof item === "string" ? item : `${item.command}  # ${item.reason}`)).join("\n");
}

/** The fields of a form that differ from what it started with. Items left blank are dropped. */
export function changesIn(draft: Content, start: Content, fields: FieldName[]): Content {
  const filled = (item: string | DeadEnd): boolean => (typeof item === "string" ? item : item.command).trim() !== "";
  return Object.fromEntries(
    fields.flatMap((field) => {
      const value = draft[field];
      if (value === undefined) return [];
      const kept = typeof value === "string" ? value : value.filter(filled);
      const was = start[field] ?? (typeof value === "string" ? "" : []);
      return JSON.stringify(kept) === JSON.stringify(was) ? [] : [[field, kept]];
    }),
  );
}
