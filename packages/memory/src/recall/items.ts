import { clip, type RecallItem } from "@evolver/core";
import type { DeadEnd, Host, Lesson, Skill } from "../records.ts";
import { errorSignatures } from "../text/errors.ts";
import { missingOn } from "./platform.ts";
import { foreignTargets, swapped } from "./retarget.ts";
import type { Hit } from "./select.ts";
import type { Wording } from "./wording.ts";

const MAX_CHAIN = 300;
/** After or before `&&`, these would mean something else: a list, a comment, a background job, another tool's call. */
const UNCHAINABLE = /[\n;#]|\|\||<<|(?<![&>])&(?![&>])|\\$|^\S+ \{/;

/** What the items of one recall have in common. */
export interface Setting {
  query: string;
  words: Wording;
  deadEnds: number;
  /** What any of them recommends, which none may warn against. */
  advised: Set<string>;
  /** What some lesson warns against with its counts, which no other need repeat. */
  failing: Set<string>;
  /** The programs that the request's host lacks. Absent when no host was named. */
  missing?: string[];
}

/** One item's text is lines that no stored text can imitate: its own line breaks are indented further. */
const line = (label: string, text: string): string => `  ${label}: ${text.replaceAll("\n", "\n      ")}`;
const inline = (text: string, max: number): string => clip(text.replace(/\s+/g, " "), max);

/** Pure. A hit as it is shown. `brief` leaves out all but what to run and one warning. */
export function itemOf(hit: Hit, setting: Setting, brief: boolean): RecallItem | undefined {
  const { words } = setting;
  const { record } = hit;
  const base = {
    id: record.id,
    commands: [],
    avoid: [],
    successes: 0,
    failures: 0,
    score: round(hit.score),
    why: whyOf(hit),
  };
  switch (record.kind) {
    case "fact": {
      const where =
        record.host === undefined || record.text.includes(record.host) ? "" : ` (${inline(record.host, 80)})`;
      return {
        ...base,
        kind: "fact",
        text: `${words.fact(record.confirmedAt.slice(0, 10))}: ${inline(record.text, 400)}${where}`,
      };
    }
    case "preference": {
      const lines = [`${words.refused(record.host && inline(record.host, 80))}: ${inline(record.command, 300)}`];
      if (record.reason) lines.push(line(words.reason, inline(record.reason, 300)));
      return { ...base, kind: "preference", text: lines.join("\n"), avoid: [record.command] };
    }
    case "host":
      return undefined;
    default: {
      const { successes, failures } = record.evidence;
      const shown = procedureOf(record, hit, setting, brief);
      return shown && { ...base, kind: record.kind, successes, failures, ...shown };
    }
  }
}

function procedureOf(
  record: Lesson | Skill,
  hit: Hit,
  { words, advised, failing, missing, query, deadEnds }: Setting,
  brief: boolean,
): Pick<RecallItem, "text" | "commands" | "avoid"> | undefined {
  const warns = hit.standing === "avoid";
  const commands = warns ? [] : record.commands;
  const here = (text: string): string => swapped(text, hit.swaps);
  const { successes, failures } = record.evidence;
  const verdict = successes > 0 ? words.record(successes, failures) : words.inVain(failures);
  const tried = warns && deadEnds > 0 ? record.commands.slice(-deadEnds) : [];
  const failed = tried.map((command): DeadEnd => ({ command, reason: verdict }));
  const unadvised = ({ command }: DeadEnd): boolean => !advised.has(command);
  const avoid = [
    ...failed.filter(unadvised),
    ...record.avoid
      .filter((deadEnd) => unadvised(deadEnd) && !failing.has(deadEnd.command) && holdsOn(missing, deadEnd))
      .slice(0, brief ? Math.min(1, deadEnds) : deadEnds),
  ];
  if (warns && avoid.length === 0) return undefined;

  const title =
    record.kind === "skill"
      ? `${words.skill} ${record.name}: ${inline(record.description, 200)}`
      : `${words.task}: ${inline(record.tasks[hit.wording] ?? "", 160)}`;
  const lines = [warns ? title : `${title} (${evidenceOf(record, hit, words)})`];
  if (record.kind === "lesson" && !brief) {
    const symptom = warns ? undefined : symptomOf(record, hit, avoid);
    if (symptom) lines.push(line(words.error, inline(here(symptom), 140)));
    if (record.note) lines.push(line(words.note, inline(record.note, 400)));
    if (!warns) lines.push(...record.lookups.map((command) => line(words.look, here(command))));
  }
  const atOnce = record.kind === "lesson" && record.volatile.length === 0 && commands.length > 1;
  lines.push(...(atOnce ? chained(commands) : commands).map((command) => line(words.run, here(command))));
  if (record.kind === "lesson" && !warns) {
    lines.push(...record.volatile.map(({ value, what }) => line(words.note, words.differs(value, what))));
    const names = hit.swaps ? [] : foreignTargets(record, query).slice(0, 3);
    if (names.length > 0) lines.push(line(words.note, words.named(names)));
  }
  if (!warns && !brief) lines.push(...record.checks.map((command) => line(words.check, here(command))));
  if (record.kind === "skill" && record.instructions)
    lines.push(line(words.note, clip(record.instructions, brief ? 300 : 1_200)));
  for (const { command, reason } of avoid) {
    lines.push(line(words.avoid, `${clip(command, 200)}${reason ? `  [${inline(reason, 120)}]` : ""}`));
  }
  return { text: lines.join("\n"), commands, avoid: avoid.map(({ command }) => command) };
}

/** That a program was not found is true of one host, and only until it is installed. */
function holdsOn(missing: string[] | undefined, { reason }: DeadEnd): boolean {
  const program = /([\w.+-]+): (?:command )?not found$/.exec(reason)?.[1];
  return missing === undefined || program === undefined || missing.includes(program);
}

/** The error that it answered, by which a look-alike fault can be told apart. Never one that says what to run. */
function symptomOf({ errors, tasks }: Lesson, hit: Hit, avoid: DeadEnd[]): string | undefined {
  if (errors.length === 0) return undefined;
  const said = [...tasks, ...avoid.map(({ reason }) => reason)].flatMap(errorSignatures);
  const fit = (signature: string): boolean =>
    !said.includes(signature) && !/(?<![\w/])(?:run|execute|type|sudo)(?![\w/])|[|`;$]|执行|运行/.test(signature);
  return hit.errors.find(fit) ?? errors.filter(fit).sort((a, b) => b.length - a.length)[0];
}

/** A short fix is one line, and so one step: a small model runs the first of several lines, and stops. */
function chained(commands: string[]): string[] {
  const chain = commands.join(" && ");
  return chain.length <= MAX_CHAIN && !commands.some((command) => UNCHAINABLE.test(command)) ? [chain] : commands;
}

function evidenceOf(record: Lesson | Skill, hit: Hit, words: Wording): string {
  const { successes, failures, unknown, recent } = record.evidence;
  const verified = recent.some(({ ok, source }) => ok && (source === "user" || source === "verifier"));
  const counts = words.record(successes, failures) || (unknown > 0 ? words.unproven : words.written);
  return [
    counts,
    successes > 0 && !verified && words.inferred,
    hit.host === "same" && words.onThisHost,
    hit.swaps && words.adapted([...hit.swaps]),
  ]
    .filter(Boolean)
    .join("; ");
}

/** What is known of the host, as one fact. */
export function hostItem(host: Host, words: Wording): RecallItem | undefined {
  const missing = missingOn(host);
  const known = [host.os?.value, host.packageManager?.value, host.init?.value].filter(Boolean).join(", ");
  const own = host.programs.flatMap(({ usage }) => (usage ? [`\`${usage}\``] : []));
  const listed = (label: string, items: string[]): string => (items.length > 0 ? `${label}: ${items.join(", ")}` : "");
  const parts = [known, listed(words.missing, missing.slice(-12)), listed(words.own, own.slice(-3))].filter(Boolean);
  if (parts.length === 0) return undefined;
  const text = inline(`${words.host} ${host.name}: ${parts.join("; ")}`, 500);
  return {
    id: host.id,
    kind: "fact",
    text,
    commands: [],
    avoid: [],
    successes: 0,
    failures: 0,
    score: 0,
    why: ["describes this host"],
  };
}

function whyOf(hit: Hit): string[] {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const reasons = [
    hit.errors.length > 0 && `answered the same error: ${hit.errors[0]}`,
    hit.terms.length > 0 && `matches ${percent(hit.coverage)} of the task: ${hit.terms.slice(0, 8).join(", ")}`,
    hit.similarity !== undefined && hit.similarity > 0.2 && `similar in meaning (${percent(hit.similarity)})`,
    hit.host === "same" && "from this host",
    hit.host === "like" && "from a like host",
    hit.sameType && "type" in hit.record && `same task type: ${hit.record.type}`,
    hit.record.pinned && "pinned",
    hit.standing === "avoid" ? "a warning: it did not work" : `confidence ${percent(hit.confidence)}`,
  ];
  return reasons.filter((reason) => typeof reason === "string");
}

function round(score: number): number {
  return Math.round(score * 1_000) / 1_000;
}
