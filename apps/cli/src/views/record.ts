import { clip, percent } from "@evolver/core";
import type { RecordView } from "@evolver/learn";
import type { Evidence, Lesson, MemoryRecord } from "@evolver/memory";
import { runbookMarkdown } from "@evolver/memory/slots";
import { type Field, fields } from "../terminal/fields.ts";
import { table } from "../terminal/table.ts";
import { bold, cyan, dim, green, joined, lines, red, type Text, utcTime, yellow } from "../terminal/text.ts";
import { labelList, placeOf } from "./labels.ts";
import { procedureFields, slotted } from "./procedure.ts";

const STANDING = { active: green, unproven: dim, avoid: red, stale: yellow };
const CAUSE_IN_LIST = 60;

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
      titleOf(record),
    ]),
  );
}

/** The place comes first, since a narrow window cuts the end off. */
function titleOf(record: RecordView): Text {
  const place = placeOf(record);
  const { problem, cause } = record.kind === "lesson" ? slottedSummary(record) : {};
  return [place && dim(`[${place}] `), problem ?? record.title, cause && dim(" · ", clip(cause, CAUSE_IN_LIST))];
}

function slottedSummary(lesson: Lesson): Pick<Lesson, "problem" | "cause"> {
  const { problem, cause } = lesson;
  return { problem: problem && slotted(lesson, problem), cause: cause && slotted(lesson, cause) };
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
        ["problem", [record.problem ?? [], record.problemZh ?? []].flat().map((text) => slotted(record, text))],
        ...procedureFields(record),
        ["note", record.note && slotted(record, record.note)],
        ["overruled", record.overruled ? "its fix goes against a later rule, so no prompt shows it" : undefined, red],
        ["host", record.host],
        ["labels", labelList(record.labels)],
        ["tasks", record.tasks],
        ["private", record.private ? "no prompt shows its tasks" : undefined, dim],
        ["type", record.type],
        ["platform", Object.values(record.platform).join(", ")],
        ["evidence", evidence(record.evidence)],
      ];
    case "skill":
      return [
        ["name", record.name],
        ["description", record.description],
        ...procedureFields(record),
        ["instructions", record.instructions],
        ["tasks", record.tasks],
        ["type", record.type],
        ["evidence", evidence(record.evidence)],
      ];
    case "runbook":
      return [
        [record.postmortem ? "postmortem" : "runbook", record.title],
        ["also called", record.names.join(", ")],
        ["keywords", record.keywords.join(", ")],
        ["source", `written by people${record.file ? `, in ${record.file}` : ""}`],
        ["text", runbookMarkdown(record)],
        ["evidence", evidence(record.evidence)],
      ];
    case "fact":
      return [
        ["fact", record.text],
        ["subject", record.subject],
        ["attribute", record.attribute],
        ["value", record.value],
        ["host", record.host],
        ["repo", record.repo],
        ["user", record.user],
        ["confirmed", `${utcTime(record.confirmedAt)} (${record.source})`],
      ];
    case "preference":
      return [
        ["refused", record.command, red],
        ["rule", record.rule],
        ["reason", record.reason],
        ["tasks", record.tasks],
        ["host", record.host],
        ["labels", labelList(record.labels)],
        ["repo", record.repo],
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
        ["own tools", record.programs.flatMap(({ usage }) => usage ?? [])],
        ["notes", record.notes?.map(({ text }) => text)],
        ["seen", utcTime(record.seenAt)],
      ];
    }
  }
}

function evidence({ successes, failures, unknown, recent }: Evidence): string {
  const trail = recent.map(({ ok }) => (ok === null ? "?" : ok ? "✓" : "✗")).join("");
  return `${successes} worked, ${failures} failed, ${unknown} unknown${trail && `; lately ${trail}`}`;
}
