// A lesson keeps its commands as they were run, and lists the values in them that another run may have otherwise.
// The text with slots is made from the two, so putting the values back always gives what was run.

import { memoised } from "@evolver/core";
import escapeStringRegexp from "escape-string-regexp";

export interface Slot {
  name: string;
  /** What it was in the commands. Absent when they hold `{{name}}` itself. */
  value?: string;
  /** Why it is bound to differ next time, if it is. */
  varies?: "process id" | "date" | "temporary name" | "id" | "number";
  /** A model expects it to differ, though no run has shown that yet. */
  expected?: boolean;
  /** The look that printed it. */
  look?: string;
}

/** A lesson or a skill. */
interface Slotted {
  slots: Slot[];
  examples?: { values: SlotValues; failed?: boolean }[];
}

/** Values by the names of their slots. */
export type SlotValues = Record<string, string>;

/** `{{end}}` and `{{else}}` belong to the templates that `docker` and `kubectl` take. */
export const SLOT = /\{\{(?!(?:end|else)\}\})([a-z_]\w{0,39})\}\}/gi;

export function slotNamesIn(text: string): string[] {
  return [...new Set([...text.matchAll(SLOT)].map(([, name = ""]) => name))];
}

/** Whether the text has the value as a whole: `api` is in `api.lock` but not in `rapid`, and 46 is not in 10.0.46.1. */
export function mentions(text: string, value: string): boolean {
  return text.includes(value) && patternOf(value).test(text);
}

const patternOf = memoised((value) => new RegExp(wholeValue(value)));

/** The text with `{{name}}` for each of the slots' values. Of two values that overlap, the longer is taken. */
export function withSlots(text: string, slots: Slot[]): string {
  const present = slots
    .flatMap(({ name, value }) => (value !== undefined && text.includes(value) ? [{ name, value }] : []))
    .sort((a, b) => b.value.length - a.value.length);
  if (present.length === 0) return text;
  const pattern = new RegExp(
    [String.raw`\{\{\w+\}\}`, ...present.map(({ value }) => wholeValue(value))].join("|"),
    "g",
  );
  return text.replace(pattern, (found) => {
    const slot = present.find(({ value }) => value === found);
    return slot ? `{{${slot.name}}}` : found;
  });
}

/**
 * The slots that text shows as slots: those whose examples differ, and those that are bound to. So is one that a model
 * expects to differ, unless the request names the very value that it had.
 */
export function shownSlots(procedure: Slotted, request: string = ""): Slot[] {
  return procedure.slots.filter((slot) => {
    const { value, varies, expected } = slot;
    return (
      value === undefined || varies || seenWith(procedure, slot).length > 1 || (expected && !mentions(request, value))
    );
  });
}

/** The values that a slot has had. None for one that is bound to differ, since they would only mislead. */
export function seenWith({ examples = [] }: Slotted, { name, value, varies }: Slot): string[] {
  const all = [
    value,
    ...examples.map(({ values, failed }) => (!failed && Object.hasOwn(values, name) ? values[name] : undefined)),
  ];
  return varies ? [] : [...new Set(all.filter((each) => each !== undefined))];
}

export function valuesOf(slots: Slot[]): SlotValues {
  return Object.fromEntries(slots.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]])));
}

/** The slots, with a number after each name that an earlier one has. */
export function withDistinctNames(slots: Slot[]): Slot[] {
  const taken = new Set<string>();
  return slots.map((slot) => {
    let { name } = slot;
    for (let nth = 2; taken.has(name); nth++) name = `${slot.name}${nth}`;
    taken.add(name);
    return { ...slot, name };
  });
}

function wholeValue(value: string): string {
  const text = escapeStringRegexp(value);
  // A number may have a letter after it, as in `sed 12d`. After " -" it is a flag.
  if (/^\d{1,5}$/.test(value)) return String.raw`(?<![A-Za-z\d]|\d\.|\s-)${text}(?!\.?\d)`;
  return /^[\d_T-]+$/.test(value) ? String.raw`(?<!\d)${text}(?!\d)` : `(?<![A-Za-z0-9])${text}(?![A-Za-z0-9])`;
}
