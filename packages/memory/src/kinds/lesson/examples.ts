import { isDeepStrictEqual } from "node:util";
import {
  mentions,
  type Slot,
  type SlotValues,
  slotNamesIn,
  valuesOf,
  withDistinctNames,
} from "../../commands/slots.ts";
import { volatileSlotsIn } from "../../commands/volatile.ts";
import type { Example, Lesson } from "./schema.ts";

const MAX_EXAMPLES = 12;

type Slotted = Pick<Lesson, "slots" | "commands" | "confirm" | "checks" | "tasks">;

/** The examples with one more, unless one has its values. When there are too many, the first half stay. */
export function withExample({ examples, slots, commands }: Lesson, example: Example): Example[] {
  const lasting = (values: SlotValues): unknown[] => slots.map(({ name, varies }) => !varies && values[name]);
  const isSame = (known: Example): boolean =>
    Object.keys(example.values).length > 0
      ? isDeepStrictEqual(lasting(known.values), lasting(example.values))
      : isDeepStrictEqual(known.commands ?? commands, example.commands ?? commands);
  const known = examples.find(isSame);
  if (known) return known.failed && !example.failed ? examples.with(examples.indexOf(known), example) : examples;
  return [...(examples.length < MAX_EXAMPLES ? examples : examples.toSpliced(MAX_EXAMPLES / 2, 1)), example];
}

/** The example with most of its values in the request, and of those the one with the wording that fits best. */
export function fittingExample(examples: Example[], query: string, wording: string | undefined): Example | undefined {
  const fit = ({ task, values }: Example): number =>
    2 * Object.values(values).filter((value) => mentions(query, value)).length + Number(task === wording);
  return examples.reduce<Example | undefined>(
    (best, each) => (best && fit(best) >= fit(each) ? best : each),
    undefined,
  );
}

/** After a person wrote or changed its steps: the slots that are still in them, and those that they wrote. */
export function withOwnSlots<T extends Slotted>(record: T): T {
  const text = [...record.confirm, ...record.commands, ...record.checks].join("\n");
  const kept = record.slots.filter(({ value }) => value !== undefined && mentions(text, value));
  const written = slotNamesIn(text).map((name): Slot => record.slots.find((slot) => slot.name === name) ?? { name });
  const values = Object.values(valuesOf(kept));
  const volatile = volatileSlotsIn(record.commands, record.tasks.join("\n")).filter(
    ({ value = "" }) => !values.includes(value),
  );
  return { ...record, slots: withDistinctNames([...new Set([...written, ...kept]), ...volatile]) };
}
