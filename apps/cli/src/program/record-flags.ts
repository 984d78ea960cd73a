import type { Labels } from "@evolver/core";
import type { MemoryRecord, NewRecord, RecordKind, RecordPatch } from "@evolver/memory";
import { editableFields } from "../parts/editable-fields.ts";
import { UsageError } from "./usage-error.ts";

/** The flags that set one field, with that field's name. */
const FIELD_FLAGS = {
  task: "tasks",
  problem: "problem",
  cause: "cause",
  confirm: "confirm",
  expect: "expect",
  command: "commands",
  check: "checks",
  avoid: "avoid",
  note: "note",
  type: "type",
  text: "text",
  value: "value",
  description: "description",
} as const satisfies Record<string, keyof RecordPatch>;

export interface RecordFlags extends Partial<Record<keyof typeof FIELD_FLAGS, string | string[]>> {
  kind?: "fact" | "lesson" | "preference";
  host?: string;
  label?: Labels;
  unlabel?: string[];
  reason?: string;
  field?: [name: string, value: string][];
  replace?: boolean;
  from?: string;
}

const LESSON_FLAGS = ["problem", "cause", "confirm", "expect", "check", "avoid", "note", "type"] as const;

/** The flags of `add` that mean nothing for a kind. */
const UNUSED = {
  fact: [...LESSON_FLAGS, "command", "reason"],
  lesson: [],
  preference: LESSON_FLAGS,
} as const;

/** What the flags say of the record's fields. An empty value clears a text or a list. */
export function patchOf(kind: RecordKind, flags: RecordFlags): RecordPatch {
  const given = Object.entries(FIELD_FLAGS)
    .flatMap(([flag, name]) =>
      [flags[flag as keyof typeof FIELD_FLAGS] ?? []].flat().map((value): [string, string] => [name, value]),
    )
    .concat(flags.field ?? []);
  const { reason } = flags;
  if (reason !== undefined && !given.some(([name]) => name === "avoid")) {
    if (kind === "lesson") throw new UsageError("A lesson's --reason goes with --avoid. For advice, use --note.");
    given.push(["reason", reason]);
  }

  const fields = editableFields(kind);
  const valueFor = (name: string): unknown => {
    const field = fields.find((each) => each.name === name);
    if (!field) {
      const names = fields.map((each) => each.name).join(", ");
      throw new UsageError(
        names ? `A ${kind} has no "${name}" to edit. It has: ${names}.` : `A ${kind} cannot be edited.`,
      );
    }
    const values = given.flatMap(([each, value]) => (each === name ? value : []));
    if (!field.isList && values.length > 1) throw new UsageError(`"${name}" holds one text, so give it once.`);
    if (!field.isList) return values[0];
    const items = values.filter((value) => value !== "");
    return name === "avoid" ? items.map((command) => ({ command, reason: reason ?? "" })) : items;
  };
  return Object.fromEntries(given.map(([name]) => [name, valueFor(name)]));
}

/** `--label` and `--unlabel` change the labels that they name, and leave the others. */
export function placePatchOf(record: MemoryRecord, { host, label, unlabel = [] }: RecordFlags): RecordPatch {
  const own = Object.entries({ ...("labels" in record && record.labels), ...label });
  const labels = Object.fromEntries(own.filter(([name]) => !unlabel.includes(name)));
  return { ...(host !== undefined && { host }), ...((label || unlabel.length > 0) && { labels }) };
}

export function newRecord(text: string, flags: RecordFlags): NewRecord {
  const { host, reason, label: labels } = flags;
  const advises = flags.command ?? flags.avoid ?? flags.note ?? flags.cause ?? flags.confirm;
  const { kind = advises === undefined ? "fact" : "lesson" } = flags;
  const unused = UNUSED[kind].find((name) => flags[name] !== undefined);
  if (unused) throw new UsageError(`A ${kind} takes no --${unused}.`);
  if (kind === "lesson") return { ...patchOf(kind, flags), kind, tasks: [text], host, labels };
  if (kind === "fact") {
    const { user, ...others } = labels ?? {};
    const [other] = Object.keys(others);
    if (other) throw new UsageError(`A fact takes no label "${other}", only user=NAME. For its host, use --host.`);
    return { kind, text, host, user };
  }
  const [command, ...more] = [flags.command ?? []].flat();
  if (more.length > 0) throw new UsageError("A preference refuses one --command. Add one for each.");
  return { kind, reason, host, labels, ...(command === undefined ? { rule: text } : { command, tasks: [text] }) };
}
