// The memory package needs Node, so its rules for slots are repeated here. A test holds the two to the same answers.

import type { Lesson, Skill, Slot } from "@evolver/memory";

/** A slot with the values that it has had. One that is bound to differ has none. */
type SeenSlot = Slot & { seen: string[] };

/** The slots that are shown as slots: those whose examples differ, and those that are bound to. */
export function slotsOf(record: Lesson | Skill): SeenSlot[] {
  const examples = record.kind === "lesson" ? record.examples : [];
  return record.slots.flatMap((slot) => {
    const { name, value, varies } = slot;
    const all = [value, ...examples.map(({ values }) => (Object.hasOwn(values, name) ? values[name] : undefined))];
    const seen = varies ? [] : [...new Set(all.filter((each) => each !== undefined))];
    return varies || value === undefined || seen.length > 1 ? { ...slot, seen } : [];
  });
}

/** The text with `{{name}}` for each of the slots' values. Of two values that overlap, the longer is taken. */
export function withSlots(text: string, slots: Slot[]): string {
  const values = slots.flatMap(({ value }) => value ?? []).sort((a, b) => b.length - a.length);
  const pattern = new RegExp([String.raw`\{\{\w+\}\}`, ...values.map(wholeValue)].join("|"), "g");
  return text.replace(pattern, (found) => {
    const slot = slots.find(({ value }) => value === found);
    return slot ? `{{${slot.name}}}` : found;
  });
}

function wholeValue(value: string): string {
  const text = value.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&");
  if (/^\d{1,5}$/.test(value)) return String.raw`(?<![A-Za-z\d]|\d\.|\s-)${text}(?!\.?\d)`;
  return /^[\d_T-]+$/.test(value) ? String.raw`(?<!\d)${text}(?!\d)` : `(?<![A-Za-z0-9])${text}(?![A-Za-z0-9])`;
}
