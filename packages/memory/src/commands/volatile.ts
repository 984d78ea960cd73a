import { readCommand } from "@evolver/shell";
import escapeStringRegexp from "escape-string-regexp";
import { type Slot, withDistinctNames } from "./slots.ts";

export type Volatile = { value: string; what: NonNullable<Slot["varies"]> }[];

const NAMES = { "process id": "pid", date: "date", "temporary name": "temp", id: "id", number: "number" };

const SHAPES: [what: Volatile[number]["what"], shape: RegExp][] = [
  ["process id", /(?<=\/proc\/)\d{2,7}\b/g],
  [
    "temporary name",
    /\btmp\.[A-Za-z0-9]{6,12}\b|(?<=\/tmp\/(?:[a-z]{1,20}[-_.]?)?)(?=[a-zA-Z]{0,11}\d)(?=[\da-z]{0,11}[A-Z])[A-Za-z0-9]{6,12}\b/g,
  ],
  [
    "id",
    /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[a-f]{0,11}\d)(?=\d{0,11}[a-f])[0-9a-f]{12,64}\b|(?<=[a-z]-)[0-9a-f]{8,10}-[a-z0-9]{5}\b/g,
  ],
  ["date", /(?<!\d)20\d\d(-?)(?:0[1-9]|1[0-2])\1(?:0[1-9]|[12]\d|3[01])(?:[-_T]?\d{4,6})?(?!\d)/g],
];

const TAKE_PROCESS_IDS = new Set(["kill", "renice", "strace", "gdb", "pmap", "jstack", "jmap", "prlimit", "pwdx"]);
const MAX_VALUES = 20;

/** Values in commands that will differ next time. A date or name that the task gave is a target, and stays. */
export function volatileSlotsIn(commands: string[], task: string): Slot[] {
  const found = new Map<string, Volatile[number]["what"]>();
  for (const command of commands.filter((text) => /\d/.test(text))) {
    for (const [what, shape] of SHAPES) {
      for (const [value] of command.matchAll(shape))
        if (what === "process id" || !task.includes(value)) found.set(value, what);
    }
    for (const { program, args } of readCommand(command).invocations) {
      if (!TAKE_PROCESS_IDS.has(program)) continue;
      const isOptionValue = (i: number): boolean =>
        /^-[sn]$/.test(args[i - 1] ?? "") || (program === "renice" && i === 0);
      for (const id of args.filter((arg, i) => /^\d{2,7}$/.test(arg) && !isOptionValue(i))) found.set(id, "process id");
    }
  }
  return asSlots([...found].slice(0, MAX_VALUES).map(([value, what]) => ({ value, what })));
}

export function asSlots(volatile: Volatile): Slot[] {
  return withDistinctNames(volatile.map(({ value, what }) => ({ name: NAMES[what], value, varies: what })));
}

/** The text with each such value replaced by its kind, so that two runs of one fix read the same. */
export function mask(text: string, volatile: Volatile): string {
  let masked = text;
  for (const { value, what } of volatile) masked = masked.replace(wholeValue(value), `<${what}>`);
  return masked.replace(/(<[a-z ]+>)(?: \1)+/g, "$1");
}

function wholeValue(value: string): RegExp {
  return new RegExp(`(?<!\\d)${escapeStringRegexp(value)}(?!\\d)`, "g");
}
