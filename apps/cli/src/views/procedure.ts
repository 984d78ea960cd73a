import type { DeadEnd, Lesson, Skill } from "@evolver/memory";
import { seenWith, shownSlots, withSlots } from "@evolver/memory/slots";
import type { Field } from "../terminal/fields.ts";
import { green, red, yellow } from "../terminal/text.ts";

type Procedure = Lesson | Skill;

/** The text with the slots that a prompt would show. */
export function slotted(record: Procedure, text: string): string {
  return withSlots(text, shownSlots(record));
}

/** What lessons and skills have in common, in the order in which one would follow it. */
export function procedureFields(record: Procedure): Field[] {
  const { cause, confirm, expect, commands, checks, checkShows, checkLacks } = record;
  const shown = (...texts: (string | undefined)[]): string[] =>
    texts.flatMap((text) => (text ? slotted(record, text) : []));
  return [
    ["errors", record.errors, yellow],
    ["cause", shown(cause)],
    ["confirm", shown(...confirm, expect && `→ shows "${expect}"`)],
    ["found by", record.kind === "lesson" ? shown(...record.lookups) : []],
    ["fix", shown(...commands), green],
    [
      "check",
      shown(...checks, checkShows && `→ shows "${checkShows}"`, checkLacks && `→ no longer shows "${checkLacks}"`),
    ],
    ["avoid", record.avoid.map(deadEnd), red],
    ["slots", slotLines(record)],
  ];
}

/** For each slot, the values that it has had and where to get its next. */
export function slotLines(record: Procedure): string[] {
  return shownSlots(record).map((slot) => {
    const values = seenWith(record, slot);
    const parts = [
      values.length > 0 && `seen with ${values.join(", ")}`,
      slot.varies && `the ${slot.varies} differs each time`,
      slot.look && `take it from: ${slotted(record, slot.look)}`,
    ].filter(Boolean);
    return `{{${slot.name}}} ${parts.join("; ") || "is filled in each time"}`;
  });
}

export function deadEnd({ command, reason }: DeadEnd): string {
  return reason ? `${command}  # ${reason}` : command;
}
