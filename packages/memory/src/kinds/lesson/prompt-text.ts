import { REDACTED } from "@evolver/core";
import { splitHost } from "../../commands/place.ts";
import { errorSignatures } from "../../text/errors.ts";
import { inline, leadingBlocks, line } from "../../text/prompt-lines.ts";
import type { DeadEnd } from "../fields.ts";
import type { Form, Showing } from "../kind.ts";
import type { Skill } from "../skill/schema.ts";
import type { Lesson } from "./schema.ts";

const MAX_CHAIN = 300;
/** After or before `&&`, these would mean something else: a list, a comment, a background job, another tool's call. */
const UNCHAINABLE = /[\n;#]|\|\||<<|(?<![&>])&(?![&>])|\\$|^\S+ \{|^cd \S.* && /;
/** A step that fills a file from a here-document. */
const WRITES_FILE = /^(?:sudo )?(?:cat\s*(?:<<\S+\s*)?>>?|tee(?: -a)?\s)\s*([\w./~-]+)/;
/** Only a step longer than this is left out of a fix. */
const LONG_STEP = 400;
const HOSTS_NAMED = 2;
/** The most characters of one dead end, and of a skill's instructions. */
const FULL = { deadEnd: 1_000, instructions: 1_200 };
const BRIEF = { deadEnd: 300, instructions: 300 };

/**
 * Pure. The ways to show a lesson or skill, longest first: in full; with only its fix and one warning; and then with
 * its long steps left out, one more each time. No command is ever cut.
 */
export function* procedureForms(record: Lesson | Skill, showing: Showing): Generator<Form> {
  const steps = showing.standing === "avoid" ? [] : record.commands;
  const long = steps.filter(({ length }) => length > LONG_STEP).sort((a, b) => b.length - a.length);
  const omissions = long.slice(0, steps.length - 1).map((_, i) => long.slice(0, i + 1));
  for (const omitted of [undefined, [], ...omissions]) {
    const form = formOf(record, showing, omitted);
    if (form) yield form;
  }
}

/** Without `omitted` it is the full form. With it, it is the brief form, less those steps. */
function formOf(record: Lesson | Skill, showing: Showing, omitted: string[] | undefined): Form | undefined {
  const { words } = showing;
  const brief = omitted !== undefined;
  const warns = showing.standing === "avoid";
  const commands = warns ? [] : record.commands;
  const avoid = deadEndsOf(record, showing, brief);
  if (warns && avoid.length === 0) return undefined;
  const step = (label: string, text: string, suffix = ""): string => {
    const { host, command } = splitHost(text);
    return line(host === undefined ? label : words.onHost(label, host), command + suffix);
  };

  const title =
    record.kind === "skill"
      ? `${words.skill} ${record.name}: ${inline(record.description, 200)}`
      : `${words.task}: ${inline(record.tasks[showing.wording] ?? "", 160)}`;
  const lines = [warns ? title : `${title} (${evidenceOf(record, showing)})`];
  if (record.kind === "lesson") {
    const symptom = warns || brief ? undefined : symptomOf(record, showing, avoid);
    if (symptom) lines.push(line(words.error, inline(symptom, 140)));
    // A person's note may say when the fix must not be used, so the fix is never shown without it.
    if (record.note && (!brief || record.edited)) lines.push(line(words.note, inline(record.note)));
    if (!warns && !brief) lines.push(...record.lookups.map((command) => step(words.look, command)));
  }
  const atOnce = record.kind === "lesson" && record.volatile.length === 0;
  for (const command of atOnce ? chained(commands) : commands) {
    const file = WRITES_FILE.exec(splitHost(command).command)?.[1];
    lines.push(omitted?.includes(command) ? line(words.leftOut, words.longStep(file)) : step(words.run, command));
  }
  if (omitted?.length) lines.push(line(words.note, words.notWhole(record.id)));
  if (commands.some((command) => command.includes(REDACTED))) lines.push(line(words.note, words.secretSlot));
  if (record.kind === "lesson" && !warns)
    lines.push(...record.volatile.map(({ value, what }) => line(words.note, words.differs(value, what))));
  if (!warns && !brief) lines.push(...record.checks.map((command) => step(words.check, command)));
  if (record.kind === "skill" && record.instructions) {
    const { instructions } = brief ? BRIEF : FULL;
    lines.push(line(words.note, leadingBlocks(record.instructions, instructions, words.restLeftOut(record.id))));
  }
  for (const { command, reason } of avoid)
    lines.push(step(words.avoid, command, reason ? `  [${inline(reason, 120)}]` : ""));
  const { successes, failures } = record.evidence;
  return {
    kind: record.kind,
    successes,
    failures,
    text: lines.join("\n"),
    commands,
    avoid: avoid.map(({ command }) => command),
  };
}

/** Its own fix when that has stopped working, and then what was tried in vain beside it. */
function deadEndsOf(record: Lesson | Skill, showing: Showing, brief: boolean): DeadEnd[] {
  const { words, advised, failing, host, deadEnds } = showing;
  const { successes, failures, recent } = record.evidence;
  const failedHere = host !== undefined && recent.findLast((trial) => trial.host === host.name)?.ok === false;
  const counts = successes > 0 ? words.record(successes, failures) : words.inVain(failures);
  const reason = successes > 0 && failedHere ? `${counts}; ${words.failedHere}` : counts;
  const tried = showing.standing === "avoid" && deadEnds > 0 ? record.commands.slice(-deadEnds) : [];
  const showable = ({ command }: DeadEnd): boolean =>
    !advised.has(command) && command.length <= (brief ? BRIEF : FULL).deadEnd;
  return [
    ...tried.map((command): DeadEnd => ({ command, reason })).filter(showable),
    ...record.avoid
      .filter((deadEnd) => showable(deadEnd) && !failing.has(deadEnd.command) && holdsOn(host?.missing, deadEnd))
      .slice(0, brief ? Math.min(1, deadEnds) : deadEnds),
  ];
}

/** A "command not found" warning is shown only on a host where the program is still missing. */
function holdsOn(missing: string[] | undefined, { reason }: DeadEnd): boolean {
  const program = /([\w.+-]+): (?:command )?not found$/.exec(reason)?.[1];
  return missing === undefined || program === undefined || missing.includes(program);
}

/** The error that it answered, by which a look-alike fault can be told apart. Never one that says what to run. */
function symptomOf({ errors, tasks }: Lesson, showing: Showing, avoid: DeadEnd[]): string | undefined {
  if (errors.length === 0) return undefined;
  const said = [...tasks, ...avoid.map(({ reason }) => reason)].flatMap(errorSignatures);
  const fit = (signature: string): boolean =>
    !said.includes(signature) && !/(?<![\w/])(?:run|execute|type|sudo)(?![\w/])|[|`;$]|执行|运行/.test(signature);
  return showing.errors.find(fit) ?? errors.filter(fit).sort((a, b) => b.length - a.length)[0];
}

/** A short fix is one line, and so one step: a small model runs the first of several lines, and stops. */
function chained(commands: string[]): string[] {
  const chain = commands.join(" && ");
  const fits = commands.length > 1 && chain.length <= MAX_CHAIN;
  return fits && !commands.some((command) => UNCHAINABLE.test(command)) ? [chain] : commands;
}

/** Its counts, and where they come from. A fix that only other hosts have run says which. */
function evidenceOf({ evidence }: Lesson | Skill, { words, host }: Showing): string {
  const { successes, failures, unknown, recent } = evidence;
  const verified = recent.some(({ ok, source }) => ok && (source === "user" || source === "verifier"));
  const hosts = [...new Set(recent.toReversed().flatMap((trial) => (trial.ok !== false && trial.host) || []))];
  const elsewhere = hosts.slice(0, HOSTS_NAMED).map((name) => inline(name, 80));
  return [
    words.record(successes, failures) || (unknown > 0 ? words.unproven : words.written),
    successes > 0 && !verified && words.inferred,
    host && hosts.includes(host.name)
      ? words.onThisHost
      : hosts.length > 0 && words.seenOn(elsewhere, hosts.length > HOSTS_NAMED, host !== undefined),
  ]
    .filter(Boolean)
    .join("; ");
}
