import { REDACTED } from "@evolver/core";
import { splitHost } from "../../commands/place.ts";
import { type Slot, seenWith, shownSlots, withSlots } from "../../commands/slots.ts";
import { withoutValues } from "../../commands/tool-call.ts";
import { inline, leadingBlocks, line } from "../../text/prompt-lines.ts";
import type { Form, Showing } from "../kind.ts";
import type { Procedure } from "./correction.ts";
import { fittingExample } from "./examples.ts";
import { deadEndsOf, evidenceOf, symptomOf } from "./prompt-evidence.ts";
import type { Lesson } from "./schema.ts";

const MAX_CHAIN = 300;
/** After or before `&&`, these would mean something else: a list, a comment, a background job, another tool's call. */
const UNCHAINABLE = /[\n;#]|\|\||<<|(?<![&>])&(?![&>])|\\$|^\S+ \{(?!\{)|^cd \S.* && /;
/** A step that fills a file from a here-document. */
const WRITES_FILE = /^(?:sudo )?(?:cat\s*(?:<<\S+\s*)?>>?|tee(?: -a)?\s)\s*([\w./~-]+)/;
/** Only a step longer than this is left out of a fix. */
const LONG_STEP = 400;
const VALUES_SHOWN = 4;
/** The most characters of a skill's instructions. */
const INSTRUCTIONS = { full: 1_200, brief: 300 };

/**
 * Pure. The ways to show a lesson or skill, longest first: in full; with only its problem and fix; and then with its
 * long steps left out, one more each time. No command is ever cut.
 */
export function* procedureForms(given: Procedure, showing: Showing): Generator<Form> {
  const record = given.kind === "lesson" && given.private ? withoutPersonalData(given) : given;
  const steps = showing.standing === "avoid" ? [] : record.commands;
  const long = steps.filter(({ length }) => length > LONG_STEP).sort((a, b) => b.length - a.length);
  const omissions = long.slice(0, steps.length - 1).map((_, i) => long.slice(0, i + 1));
  for (const omitted of [...(showing.runnerUp ? [] : [undefined]), [], ...omissions]) {
    const form =
      showing.standing === "avoid" ? warningOf(record, showing, !!omitted) : formOf(record, showing, omitted);
    const { successes, failures } = record.evidence;
    if (form) yield { ...form, successes, failures };
  }
}

/** The learner keeps no arguments of other tools, but lessons of formats 1 and 2 have them. */
function withoutPersonalData(lesson: Lesson): Lesson {
  if (lesson.edited && lesson.pass !== undefined) return { ...lesson, errors: [] };
  const [confirm = [], lookups = [], commands = [], checks = []] = [
    lesson.confirm,
    lesson.lookups,
    lesson.commands,
    lesson.checks,
  ].map((steps) => steps.map(withoutValues));
  const avoid = lesson.avoid.filter(({ command }) => withoutValues(command) === command);
  const note = lesson.pass === undefined && !lesson.edited ? undefined : lesson.note;
  return { ...lesson, confirm, lookups, commands, checks, avoid, note, errors: [] };
}

function step({ words }: Showing, label: string, text: string, suffix = ""): string {
  const { host, command } = splitHost(text);
  return line(host === undefined ? label : words.onHost(label, host), command + suffix);
}

function titleOf(record: Procedure, { words, wording, language }: Showing, slots: Slot[]): string {
  if (record.kind === "skill") return `${words.skill} ${record.name}: ${inline(record.description, 200)}`;
  const general = (language === "zh" && record.problemZh) || record.problem;
  const task = record.private ? undefined : (record.tasks[wording] ?? record.tasks[0]);
  const values = record.examples.find((example) => example.task === task)?.values;
  const asAsked = slots.map((slot) => ({ ...slot, value: values?.[slot.name] ?? slot.value }));
  const text = general ? withSlots(general, slots) : task ? withSlots(task, asAsked) : words.likeTask;
  return `${words.problem}: ${inline(text, 160)}`;
}

function avoidLines(record: Procedure, showing: Showing, brief: boolean): { lines: string[]; avoid: string[] } {
  const deadEnds = deadEndsOf(record, showing, brief);
  return {
    lines: deadEnds.map(({ command, reason }) =>
      step(showing, showing.words.avoid, command, reason ? `  [${inline(reason, 120)}]` : ""),
    ),
    avoid: deadEnds.map(({ command }) => command),
  };
}

function warningOf(record: Procedure, showing: Showing, brief: boolean): Form | undefined {
  const { lines, avoid } = avoidLines(record, showing, brief);
  const note = record.kind === "lesson" && (!brief || record.edited) && record.note;
  const text = [titleOf(record, showing, []), ...(note ? [line(showing.words.note, inline(note))] : []), ...lines];
  return avoid.length > 0 ? { kind: record.kind, text: text.join("\n"), avoid } : undefined;
}

/** Without `omitted` it is the full form. With it, it is the brief form, less those steps. */
function formOf(record: Procedure, showing: Showing, omitted: string[] | undefined): Form {
  const { words } = showing;
  const full = omitted === undefined;
  const lesson = record.kind === "lesson" ? record : undefined;
  const texts = JSON.stringify([
    record.commands,
    full && [record.confirm, record.expect, record.checks, record.checkLacks],
  ]);
  const slots = shownSlots(record, showing.query).filter(({ value }) => value === undefined || texts.includes(value));
  const slotted = (text: string): string => withSlots(text, slots);
  const looks = (label: string, steps: string[], result?: string | false): string[] =>
    steps.map((text, i) =>
      step(
        showing,
        label,
        slotted(text),
        result && i === steps.length - 1 ? `  → ${slotted(result).replaceAll("\n", " ")}` : "",
      ),
    );
  const { cause, confirm, expect, checks, checkShows, checkLacks } = record;
  const result = [checkShows && words.shows(checkShows), checkLacks && words.lacks(checkLacks)]
    .filter(Boolean)
    .join(", ");
  const { lines: avoided, avoid } = avoidLines(record, showing, !full);
  const symptom = lesson && full && !expect && !cause && symptomOf(lesson, showing);

  const fix = (omitted?.length ? record.commands : chained(record.commands, slots)).map((command) =>
    omitted?.includes(command)
      ? line(words.leftOut, words.longStep(WRITES_FILE.exec(splitHost(command).command)?.[1]))
      : step(showing, words.fix, slotted(command)),
  );
  const before = [
    symptom && line(words.error, inline(slotted(symptom), 140)),
    cause && line(words.cause, inline(slotted(cause))),
    ...looks(words.confirm, confirm, expect && words.shows(expect)),
    ...looks(
      words.look,
      confirm.length > 0 ? [] : (lesson?.lookups ?? []).filter((look) => !slots.some((slot) => slot.look === look)),
    ),
  ];
  const after = [...looks(words.check, checks, result), ...avoided];
  const instructions = record.kind === "skill" && record.instructions;
  const shortened = !full && !showing.runnerUp && [...before, ...after].some(Boolean);
  const lines = [
    `${titleOf(record, showing, slots)} (${evidenceOf(record, showing)})`,
    ...(full ? before : []),
    // A note may say when the fix must not be used, so the fix is never shown without it.
    lesson?.note && line(words.note, inline(slotted(lesson.note))),
    ...fix,
    ...(full ? after : []),
    ...slotLines(record, slots, showing, full),
    record.commands.some((command) => command.includes(REDACTED)) && line(words.note, words.secretSlot),
    instructions &&
      line(
        words.note,
        leadingBlocks(instructions, INSTRUCTIONS[full ? "full" : "brief"], words.restLeftOut(record.id)),
      ),
    omitted?.length ? line(words.note, words.notWhole(record.id)) : shortened && `  ${words.restLeftOut(record.id)}`,
  ];
  const example =
    lesson &&
    fittingExample(
      lesson.examples.filter(({ failed }) => !failed),
      showing.query,
      lesson.tasks[showing.wording],
    );
  return {
    kind: record.kind,
    text: lines.filter(Boolean).join("\n"),
    commands: (!lesson?.private && example?.commands) || record.commands,
    avoid: full ? avoid : [],
    cause: cause && slotted(cause),
    confirm: confirm.map(slotted),
    expect: expect && slotted(expect),
    checks: checks.map(slotted),
    slots: slots.map((slot) => ({
      name: slot.name,
      examples: seenWith(record, slot),
      look: slot.look && slotted(slot.look),
    })),
  };
}

/** The values that each slot has had, or for one that is bound to differ, where to get it. */
function slotLines(record: Procedure, slots: Slot[], showing: Showing, full: boolean): string[] {
  const { words } = showing;
  const seen = slots.flatMap((slot) => {
    const values = seenWith(record, slot).slice(0, VALUES_SHOWN);
    return full && values.length > 0 ? `${slot.name} = ${inline(values.join(", "), 160)}` : [];
  });
  const varying = slots.filter(({ varies }) => varies);
  const sources = [...new Set(varying.map(({ look }) => look))].map((look) => {
    const own = varying.filter((slot) => slot.look === look);
    const names = own.map(({ name }) => `{{${name}}}`).join(", ");
    if (look === undefined) return line(words.note, words.differs(names));
    return step(
      showing,
      words.from(names),
      full && record.confirm.includes(look) ? words.confirm : withSlots(look, slots),
    );
  });
  return [...sources, ...(seen.length > 0 ? [line(words.seenWith, seen.join("; "))] : [])];
}

/** A short fix is one line, and so one step: a small model runs the first of several lines, and stops. */
function chained(commands: string[], slots: Slot[]): string[] {
  const chain = commands.join(" && ");
  const fits = commands.length > 1 && chain.length <= MAX_CHAIN && !slots.some(({ varies, look }) => varies && !look);
  return fits && !commands.some((command) => UNCHAINABLE.test(command)) ? [chain] : commands;
}
