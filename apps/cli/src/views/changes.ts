import type { Labels } from "@evolver/core";
import type { DeadEnd, MemoryRecord, RecordPatch } from "@evolver/memory";
import { runbookMarkdown } from "@evolver/memory/slots";
import { diffArrays } from "diff";
import { editableFields } from "../parts/editable-fields.ts";
import { green, indented, lines, red, type Text } from "../terminal/text.ts";
import { labelList, placeOf } from "./labels.ts";
import { deadEnd, slotLines } from "./procedure.ts";

type Content = Record<string, string | string[] | DeadEnd[] | Labels | undefined>;

/** Every field that a person may change, with "" for a text that is not set. */
export function editablePart(record: MemoryRecord): RecordPatch {
  return Object.fromEntries(editableFields(record.kind).map(({ name }) => [name, Reflect.get(record, name) ?? ""]));
}

/** What a history compares: the editable fields, and what else makes a new version. */
export function versionContent(record: MemoryRecord): Content {
  if (record.kind === "host") {
    const { os, packageManager, init, programs, notes = [] } = record;
    return {
      os: os?.value,
      packages: packageManager?.value,
      init: init?.value,
      has: programs.flatMap(({ name, present, usage }) => (present ? (usage ?? name) : [])).join(", "),
      lacks: programs.flatMap(({ name, present }) => (present ? [] : name)).join(", "),
      notes: notes.map(({ text }) => text),
    };
  }
  if (record.kind === "runbook")
    return { title: record.title, names: record.names, text: runbookMarkdown(record).split("\n\n") };
  return { ...editablePart(record), slots: "slots" in record ? slotLines(record) : [], "only for": placeOf(record) };
}

function textsOf(value: NonNullable<Content[string]>): string[] {
  if (Array.isArray(value)) return value.map((item) => (typeof item === "string" ? item : deadEnd(item)));
  return [typeof value === "string" ? value : labelList(value)];
}

/** The entries that were removed and added, in the fields that `after` has. */
export function changes(before: Content, after: Content): Text {
  const entries = (content: Content): string[] =>
    Object.keys(after).flatMap((name) => textsOf(content[name] || []).map((text) => `${name}: ${text}`));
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
