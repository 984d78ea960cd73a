import escapeStringRegexp from "escape-string-regexp";
import { type CoreChange, coreChangesOf } from "./core-changes.ts";
import { UNORDERED_OPERANDS } from "./patterns.ts";
import { SLOT, type Slot, type SlotValues, withSlots } from "./slots.ts";

export interface Fix {
  commands: string[];
  slots: Slot[];
}

/** A word with more slots than this is compared as it stands, which bounds the work of matching it. */
const MAX_SLOTS_IN_WORD = 6;

/** The values that turn the known fix into the other one. undefined when they differ in more than slots. */
export function valuesIn(known: Fix, other: Fix): SlotValues | undefined {
  const [ours, theirs] = [coreChangesOf(known.commands), coreChangesOf(other.commands)];
  if (ours.length === 0 || ours.length !== theirs.length) return undefined;
  let values: SlotValues | undefined = {};
  for (const [i, change] of ours.entries())
    values &&= matchChange(change, known.slots, theirs[i] as CoreChange, other.slots, values);
  return values;
}

/** The values with which every change of the known fix is among the commands, wherever they ran. */
export function valuesFollowing(known: Fix, commands: string[]): SlotValues | undefined {
  const ran = commands.flatMap((command) => coreChangesOf([command]));
  const wanted = coreChangesOf(known.commands).filter(({ action }) => action !== "");
  let values: SlotValues | undefined = wanted.length > 0 ? {} : undefined;
  for (const change of wanted) {
    const before = values;
    values = undefined;
    for (const other of before ? ran : [])
      values ??= matchChange(change, known.slots, { ...other, host: change.host && other.host }, [], before ?? {});
  }
  return values;
}

/** The fix with every value left blank. Runs that differ only in their slots' values mostly have the same one. */
export function outlineOf({ commands, slots }: Fix): string[] {
  return coreChangesOf(commands).map(({ words }) => blanked(words, slots).join(" "));
}

function blanked(words: string[], slots: Slot[]): string[] {
  const all = words.map((word) => withSlots(word, slots).replace(SLOT, "{}"));
  return UNORDERED_OPERANDS.has(words[0] ?? "") ? [...new Set(all)].sort() : all;
}

function matchChange(
  ours: CoreChange,
  ourSlots: Slot[],
  theirs: CoreChange,
  theirSlots: Slot[],
  before: SlotValues,
): SlotValues | undefined {
  if (ours.action !== theirs.action || ours.host !== theirs.host) return undefined;
  const patterns = ours.words.map((word) => withSlots(word, ourSlots));
  let values = patterns.length === theirs.words.length ? before : undefined;
  for (const [i, pattern] of patterns.entries()) values &&= matchWord(pattern, theirs.words[i] ?? "", values);
  if (values || blanked(ours.words, ourSlots).join(" ") !== blanked(theirs.words, theirSlots).join(" ")) return values;

  // The same kinds of operand, in another order or number: `kill 7 8` and `kill 9`.
  const left = new Set(theirs.words);
  values = before;
  for (const [i, pattern] of patterns.entries()) {
    const [blank] = blanked([ours.words[i] ?? ""], ourSlots);
    const alike = [...left].filter((word) => blanked([word], theirSlots)[0] === blank);
    const word = alike.includes(ours.words[i] ?? "") ? ours.words[i] : alike[0];
    if (word === undefined) continue;
    left.delete(word);
    values = matchWord(pattern, word, values) ?? values;
  }
  return values;
}

function matchWord(pattern: string, word: string, values: SlotValues): SlotValues | undefined {
  if (pattern === word) return values;
  const pieces = pattern.split(SLOT);
  if (pieces.length === 1 || pieces.length > 2 * MAX_SLOTS_IN_WORD + 1) return undefined;
  const open = new Set<string>();
  const source = pieces.map((piece, i) => {
    if (i % 2 === 0) return escapeStringRegexp(piece);
    if (Object.hasOwn(values, piece)) return escapeStringRegexp(values[piece] ?? "");
    if (open.has(piece)) return `\\k<${piece}>`;
    open.add(piece);
    // Only a slot that is the whole word may be a whole path.
    return `(?<${piece}>${pattern === `{{${piece}}}` ? "[^-].*" : "[^\\s/]{1,80}"})`;
  });
  const found = new RegExp(`^${source.join("")}$`).exec(word);
  return found ? { ...values, ...found.groups } : undefined;
}

/** The programs and subcommands of a fix, without their flags. */
export function actionsOf({ commands }: Fix): string[] {
  return coreChangesOf(commands).flatMap(({ action }) => action.replace(/ -.*/, "") || []);
}

/** Whether two fixes use the same programs on the same files or folders, whatever else they pass to them. */
export function touchTheSame(a: Fix, b: Fix): boolean {
  const rootsOf = ({ commands, slots }: Fix): string[] =>
    coreChangesOf(commands).flatMap(({ action, words, host = "" }) => {
      const paths = words
        .slice(1)
        .filter((word) => /^\/[\w./*-]+$/.test(word))
        .sort((x, y) => x.length - y.length);
      return action === ""
        ? []
        : blanked(paths.length > 0 ? [host, paths[0] ?? ""] : [host, ...words], slots).join(" ");
    });
  return actionsOf(a).join() === actionsOf(b).join() && rootsOf(a).join() === rootsOf(b).join();
}
