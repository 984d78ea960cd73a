import type { RecordPatch, RecordView } from "@evolver/learn";
import type { Evidence, MemoryRecord } from "@evolver/memory";
import { diffArrays } from "diff";
import { type Field, fields } from "../terminal/fields.ts";
import { table } from "../terminal/table.ts";
import {
  bold,
  cyan,
  dim,
  green,
  indented,
  joined,
  lines,
  percent,
  red,
  type Text,
  utcTime,
  yellow,
} from "../terminal/text.ts";

const STANDING = { active: green, unproven: dim, avoid: red, stale: yellow };

/** The fields of each kind that a person may change. */
const EDITABLE = {
  lesson: ["type", "tasks", "errors", "lookups", "commands", "checks", "avoid", "note"],
  skill: ["description", "type", "tasks", "errors", "commands", "checks", "avoid", "instructions"],
  fact: ["text", "value"],
  preference: ["reason", "tasks"],
  host: [],
} satisfies Record<MemoryRecord["kind"], (keyof RecordPatch)[]>;

export function editablePart(record: MemoryRecord): RecordPatch {
  return Object.fromEntries(EDITABLE[record.kind].map((name) => [name, (record as RecordPatch)[name] ?? ""]));
}

export function recordTable(records: RecordView[]): Text {
  if (records.length === 0) return "No records.";
  return table(
    ["id", "standing", "worked", "title"],
    records.map((record) => [
      cyan(record.id),
      [STANDING[record.standing](record.standing), record.pinned && ", pinned"],
      "evidence" in record
        ? `${record.evidence.successes}/${record.evidence.successes + record.evidence.failures}`
        : "",
      record.title,
    ]),
  );
}

export function recordDetail(record: RecordView): Text {
  const marks = [
    STANDING[record.standing](record.standing),
    `confidence ${percent(record.confidence)}`,
    `version ${record.version}`,
    record.pinned && "pinned",
    record.edited && "edited",
  ];
  return lines(
    [bold(record.id), "  ", joined(marks, dim(" · "))],
    fields([...content(record), ["updated", utcTime(record.updatedAt)], ["episodes", record.episodes.join(", "), dim]]),
  );
}

function content(record: MemoryRecord): Field[] {
  switch (record.kind) {
    case "lesson":
      return [
        ["type", record.type],
        ["tasks", record.tasks],
        ["errors", record.errors, yellow],
        ["note", record.note],
        ["look", record.lookups],
        ["do", record.commands, green],
        ["check", record.checks],
        ["avoid", record.avoid.map(deadEnd), red],
        ["platform", Object.values(record.platform).join(", ")],
        ["evidence", evidence(record.evidence)],
      ];
    case "skill":
      return [
        ["name", record.name],
        ["description", record.description],
        ["type", record.type],
        ["tasks", record.tasks],
        ["errors", record.errors, yellow],
        ["do", record.commands, green],
        ["check", record.checks],
        ["avoid", record.avoid.map(deadEnd), red],
        ["instructions", record.instructions],
        ["evidence", evidence(record.evidence)],
      ];
    case "fact":
      return [
        ["fact", record.text],
        ["subject", record.subject],
        ["attribute", record.attribute],
        ["value", record.value],
        ["host", record.host],
        ["confirmed", `${utcTime(record.confirmedAt)} (${record.source})`],
      ];
    case "preference":
      return [
        ["refused", record.command, red],
        ["reason", record.reason],
        ["tasks", record.tasks],
        ["host", record.host],
      ];
    case "host": {
      const programs = (present: boolean): string =>
        record.programs.flatMap((program) => (program.present === present ? program.name : [])).join(", ");
      return [
        ["name", record.name],
        ["os", record.os?.value],
        ["packages", record.packageManager?.value],
        ["init", record.init?.value],
        ["has", programs(true)],
        ["lacks", programs(false), red],
        ["seen", utcTime(record.seenAt)],
      ];
    }
  }
}

const deadEnd = ({ command, reason }: { command: string; reason: string }): string =>
  reason ? `${command}  # ${reason}` : command;

function evidence({ successes, failures, unknown, recent }: Evidence): string {
  const trail = recent.map(({ ok }) => (ok === null ? "?" : ok ? "✓" : "✗")).join("");
  return `${successes} worked, ${failures} failed, ${unknown} unknown${trail && `; lately ${trail}`}`;
}

/** The entries that were removed and added, field by field. */
export function changes(before: RecordPatch, after: RecordPatch): Text {
  const entries = (patch: RecordPatch): string[] =>
    (Object.keys(after) as (keyof RecordPatch)[]).flatMap((name) =>
      [patch[name] || []].flat().map((value) => `${name}: ${typeof value === "string" ? value : deadEnd(value)}`),
    );
  const parts = diffArrays(entries(before), entries(after)).filter((part) => part.added || part.removed);
  return (
    parts.length > 0 &&
    lines(
      ...parts.map(({ added, value }) =>
        added ? indented(green("  + "), value.join("\n"), green) : indented(red("  - "), value.join("\n"), red),
      ),
    )
  );
}
