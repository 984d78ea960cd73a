import { coded, isSecretSlot, type LessonSlot, REDACTED, type UnfitValue, withSecretSlots } from "@evolver/core";
import {
  mentions,
  type Slot,
  type SlotValues,
  seenWith,
  shownSlots,
  slotNamesIn,
  withSlots,
} from "../commands/slots.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";

const EXAMPLES_SHOWN = 4;

/** The slots of one application of a lesson. */
export class LessonSlots {
  /** Those that the lesson shows as `{{name}}`, and one for each secret that was not kept. */
  readonly required: LessonSlot[];
  readonly missing: LessonSlot[];
  /** Those that have only ever had one value. */
  readonly presets: LessonSlot[];
  readonly #lesson: Lesson;
  readonly #values: SlotValues;
  /** Also those that have only ever had one value. The lesson shows that value, and uses it unless another is given. */
  readonly #known: Slot[];
  readonly #open: Slot[];

  constructor(lesson: Lesson, values: SlotValues) {
    this.#lesson = lesson;
    this.#values = values;
    const text = textOf(lesson);
    this.#known = lesson.slots.filter(
      ({ name, value }) => text.includes(`{{${name}}}`) || (value && mentions(text, value)),
    );
    const shown = shownSlots(lesson);
    this.#open = this.#known.filter((slot) => shown.includes(slot) || Object.hasOwn(values, slot.name));
    const names = slotNamesIn(this.template(text));
    const ordinary = this.#known.filter((slot) => shown.includes(slot) && names.includes(slot.name));
    const expected = slotNamesIn([lesson.expect, lesson.checkShows, lesson.checkLacks].join("\n"));
    const unlisted = names.filter(
      (name) => (isSecretSlot(name) || expected.includes(name)) && !ordinary.some((slot) => slot.name === name),
    );
    this.required = [...ordinary, ...unlisted.map((name) => ({ name }))].map((slot) => this.#described(slot));
    this.missing = this.required.filter(({ name }) => !Object.hasOwn(values, name));
    const others = this.#known.filter(({ name }) => !this.required.some((slot) => slot.name === name));
    this.presets = others.map((slot) => this.#described(slot));
  }

  /** A text of the lesson, with `{{name}}` wherever a value is to go. */
  template(text: string): string {
    return withSecretSlots(withSlots(text, this.#open));
  }

  /** The same with the values in it, unquoted. A secret stays a slot. */
  filled(text: string): string {
    return this.template(text).replace(/\{\{(\w+)\}\}/g, (slot, name: string) =>
      Object.hasOwn(this.#values, name) && !isSecretSlot(name) ? (this.#values[name] as string) : slot,
    );
  }

  /** What is wrong with the names or kinds of the values. Whether they can be quoted is for the command to say. */
  get flaws(): UnfitValue[] {
    return Object.entries(this.#values).flatMap(([slot, value]) => {
      const reason = this.#flawIn(slot, value);
      return reason ? { slot, reason } : [];
    });
  }

  /** A process id or a row number that the confirm gave must be in its output now too. */
  get shownByConfirm(): string[] {
    const { confirm } = this.#lesson;
    const fromConfirm = this.#open.filter(({ varies, look }) => varies && look !== undefined && confirm.includes(look));
    return fromConfirm.flatMap(({ name }) => this.#values[name] ?? []);
  }

  get targets(): string[] {
    const lasting = this.#known.filter(({ name, varies }) => !varies && !isSecretSlot(name));
    return lasting.flatMap(({ name, value }) => (Object.hasOwn(this.#values, name) ? this.#values[name] : value) ?? []);
  }

  #flawIn(name: string, value: string): UnfitValue["reason"] | undefined {
    if (![...this.required, ...this.presets].some((slot) => slot.name === name))
      return coded("value_no_slot")`is for no slot of this lesson`;
    const slot = this.#open.find((each) => each.name === name);
    // `kill 0` and `kill 1` end far more than one process.
    if (slot && (slot.varies === "process id" || name === "pid") && !(/^\d+$/.test(value) && Number(value) > 1))
      return coded("value_process_id")`must be a process id above 1`;
    if (slot?.varies === "number" && !/^\d+$/.test(value)) return coded("value_number")`must be a whole number`;
    // A slot may stand only in an expected text, and an empty text is in every output.
    return value.trim() === "" ? coded("value_empty")`is empty` : undefined;
  }

  #described(slot: Slot): LessonSlot {
    const examples = this.#lesson.private ? [] : seenWith(this.#lesson, slot);
    return { name: slot.name, examples, ...(slot.look && { look: this.filled(slot.look) }) };
  }
}

function textOf({ confirm, expect, commands, checks, checkShows, checkLacks }: Lesson): string {
  return [...confirm, expect, ...commands, ...checks, checkShows, checkLacks].join("\n");
}

/** One line that names a slot, its earlier values and the look that gives it. */
export function describe({ name, examples, look }: LessonSlot): string {
  const hints = [
    isSecretSlot(name) && "a secret, which was not kept",
    examples.length > 0 && `has been ${examples.slice(0, EXAMPLES_SHOWN).join(", ")}`,
    look !== undefined && `is shown by: ${look}`,
  ].filter(Boolean);
  return `  ${name}${hints.length > 0 ? `: ${hints.join("; ")}` : ""}`;
}

/** Whether secrets in unlike places would share a slot. One value would then be put in for all of them. */
export function mixesSecrets(lesson: Lesson): boolean {
  const places = new Map<string, string>();
  for (const text of [...lesson.confirm, ...lesson.commands, ...lesson.checks]) {
    const pieces = text.replace(/\{\{\w+\}\}/g, "").split(REDACTED);
    const names = [...withSecretSlots(pieces.join(REDACTED)).matchAll(/\{\{(\w+)\}\}/g)];
    for (const [i, [, name = ""]] of names.entries()) {
      const label = /\S*\s*$/.exec((pieces[i] ?? "").slice(-80))?.[0] ?? "";
      if ((places.get(name) ?? label) !== label) return true;
      places.set(name, label);
    }
  }
  return false;
}
