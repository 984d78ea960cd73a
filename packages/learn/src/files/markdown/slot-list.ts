import type { Lesson, Slot } from "@evolver/memory";
import { seenWith, shownSlots } from "@evolver/memory/slots";
import { codeSpan } from "./blocks.ts";

/** A lesson's file has its commands as they were run. This list says which values in them other runs have otherwise. */
export function renderSlots(lesson: Lesson): string {
  return shownSlots(lesson)
    .map((slot) => `- ${codeSpan(`{{${slot.name}}}`)} ${describe(lesson, slot)}`)
    .join("\n");
}

function describe(lesson: Lesson, slot: Slot): string {
  const { value, varies, look } = slot;
  const others = seenWith(lesson, slot).filter((seen) => seen !== value);
  return [
    value === undefined ? "is filled in each time." : `is ${codeSpan(value)} above.`,
    varies && `This ${varies} differs each time.`,
    others.length > 0 && `Other runs had ${others.map(codeSpan).join(", ")}.`,
    look && `It is shown by ${codeSpan(look)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
