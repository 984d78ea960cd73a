import {
  canonicalHost,
  escapeMemoryTags,
  estimateTokens,
  languageOf,
  type Recall,
  type RecallItem,
  type RecallRequest,
} from "@evolver/core";
import { missingOn } from "../kinds/host/platform.ts";
import { hostItem } from "../kinds/host/prompt-text.ts";
import type { Host } from "../kinds/host/schema.ts";
import { kindOf } from "../kinds/index.ts";
import { isRule } from "../kinds/preference/rules.ts";
import type { RecallLimits } from "../limits.ts";
import { PROMPT_WORDS } from "../text/prompt-words.ts";
import { itemsOf } from "./items.ts";
import type { Hit } from "./select.ts";

export interface Found {
  hits: Hit[];
  /** What is known of the host, and whether that is worth saying. */
  profile?: Host;
  aboutHost: boolean;
}

export interface Extras {
  /** What people laid down for this task. All of it is shown, first and outside the budget. */
  principles?: string[];
  /** General advice, shown when no record gives any and there is room. */
  notes?: string[];
}

/** Pure. Fits what was found into the token budget. The items are exactly those that the context holds. */
export function renderRecall(
  { hits, profile, aboutHost, principles = [], notes = [] }: Found & Extras,
  request: RecallRequest,
  { tokens, deadEnds }: RecallLimits,
): Recall {
  const language = request.language ?? languageOf(request.query);
  const words = PROMPT_WORDS[language];
  const preface = [words.preface];
  const wrap = (entries: string[]): string => `<memory>\n${preface.join(" ")}\n${entries.join("")}</memory>`;
  let left = tokens - (request.spent ?? 0) - estimateTokens(wrap([]));
  const take = (text: string, keep = 0): boolean => {
    const cost = estimateTokens(entry(text));
    if (cost > left - keep) return false;
    left -= cost;
    return true;
  };

  const commandsOf = (warning: boolean): Set<string> =>
    new Set(
      hits.flatMap(({ record, standing }) =>
        (standing === "avoid") === warning && "commands" in record ? record.commands : [],
      ),
    );
  const shared = {
    words,
    language,
    query: request.query,
    deadEnds,
    advised: commandsOf(false),
    failing: commandsOf(true),
    refused: hits.flatMap(({ record }) => (record.kind === "preference" ? record.command : [])),
    host: request.host === undefined ? undefined : { name: canonicalHost(request.host), missing: missingOn(profile) },
  };
  const shown = new Map<Hit, RecallItem>();
  const priority = ({ record }: Hit): number => kindOf(record).prompt?.priority ?? 0;
  function show(hit: Hit): void {
    const { record, standing, wording, errors } = hit;
    const advises = (other: Hit): boolean => other.record.kind === "lesson" && other.standing !== "avoid";
    const runnerUp = advises(hit) && [...shown.keys()].some(advises);
    // A skill repeats the steps of the lesson that it came from, so they are written once.
    const repeats = record.kind === "skill" && [...shown.keys()].some((other) => other.record.id === record.lesson);
    const own = { standing, wording, errors, runnerUp, passage: hit.document?.passage, room: left };
    for (const item of itemsOf(hit, { ...shared, ...own })) {
      const text = repeats ? item.text.split("\n", 1).join("") : item.text;
      if (take(text)) return void shown.set(hit, { ...item, text });
    }
  }
  const ordered = hits.toSorted((a, b) => priority(a) - priority(b));
  // What an operator refused gets its room before anything that was learned.
  for (const hit of ordered.filter((each) => priority(each) === 0)) show(hit);
  const host = profile && aboutHost ? hostItem(profile, words) : undefined;
  const closing = host && take(host.text, tokens / 2) ? [host] : [];
  for (const hit of ordered.filter((each) => priority(each) > 0)) show(hit);

  const items = [...hits.flatMap((hit) => shown.get(hit) ?? []), ...closing];
  // A note may ask for more care than the confirm takes.
  const isGuarded = ([{ record }, item]: [Hit, RecallItem]): boolean =>
    record.kind === "lesson" &&
    !record.note &&
    item.expect !== undefined &&
    item.text.includes(words.shows(item.expect));
  if ([...shown.keys()].some(({ record }) => isRule(record)) && take(words.rulesHint)) preface.push(words.rulesHint);
  if (items.some(({ slots }) => slots?.length) && take(words.slotsHint)) preface.push(words.slotsHint);
  const checked = items.some(({ confirm, checks }) => confirm?.length && checks?.length);
  const hint = [...shown].some(isGuarded) ? words.guardHint : checked && words.batchHint;
  if (hint && take(hint)) preface.push(hint);
  const advised = items.some(({ commands }) => commands.length > 0);
  const further = advised ? [] : notes.filter((note) => take(note));
  const entries = [...principles, ...items.map(({ text }) => text), ...further].map(entry);
  return { items, context: entries.length > 0 ? wrap(entries) : "" };
}

/** No text can close the block, or open another. */
function entry(text: string): string {
  return `- ${escapeMemoryTags(text, { bracket: "‹" })}\n`;
}
