// A rule is a preference in words: how things are done at a place. It matters at tasks that share no word with it, as
// "drain before a restart" does at "raise the file limit". So it is listed by its place, and not searched for.

import type { Labels, RecordChange } from "@evolver/core";
import { canonicalHost } from "@evolver/core";
import type { Documents } from "../../storage/documents.ts";
import { digest, tagFor } from "../../storage/keys.ts";
import { isWeakTerm, termsOf } from "../../text/terms.ts";
import { firstVersion, withEpisode } from "../fields.ts";
import type { Run } from "../kind.ts";
import { withWording } from "../merging.ts";
import { RECORDS, storedIn } from "../stored.ts";
import { tombstoneOf } from "../tombstones.ts";
import type { RecordWriter } from "../writer.ts";
import type { Preference, PreferenceFinding } from "./schema.ts";

/** For one label, or for all places. */
const LISTED = 200;

export type Rule = Preference & { rule: string };

export const isRule = (record: { kind: string; rule?: string }): record is Rule =>
  record.kind === "preference" && Boolean(record.rule);

export function ruleId({ rule = "", host, labels = {} }: Pick<Preference, "rule" | "host" | "labels">): string {
  const place = [host && canonicalHost(host), ...Object.entries(labels).sort().flat()];
  return `preference-${digest("rule", rule.toLowerCase(), ...place).slice(0, 12)}`;
}

const labelTag = ([name, value]: [string, string]): string => tagFor("rule-for", `${name}=${value}`);
const EVERYWHERE = tagFor("rule-for", "all");

export function ruleTags({ host, labels = {} }: Rule): string[] {
  const tags = Object.entries(labels).map(labelTag);
  return tags.length === 0 && host === undefined ? [EVERYWHERE] : tags;
}

/** Whether a rule can hold for a request: on its own host, or where no label says that the place is of another kind. */
export function mayHoldAt(rule: Rule, { host, labels = {} }: { host?: string; labels?: Labels }): boolean {
  const { user, ...place } = rule.labels ?? {};
  if (user !== undefined && user !== labels.user) return false;
  if (host !== undefined && host === rule.host) return true;
  return Object.entries(place).every(([name, value]) => !Object.hasOwn(labels, name) || labels[name] === value);
}

/**
 * The rules that hold for every task at a place: those of its host, of hosts with its labels, and of no place. Those
 * that share most words with the task come first, and then the latest.
 */
export async function rulesAt(
  documents: Documents,
  request: { host?: string; labels?: Labels; terms: string[] },
  onHost: Preference[],
): Promise<Rule[]> {
  const tags = [EVERYWHERE, ...Object.entries(request.labels ?? {}).map(labelTag)];
  const lists = await Promise.all(
    tags.map((tag) => documents.list({ prefix: `${RECORDS}preference-`, tags: [tag], limit: LISTED })),
  );
  const listed = lists.flat().map((doc) => storedIn(doc).record as Preference);
  const rules = new Map([...onHost, ...listed].filter(isRule).map((rule) => [rule.id, rule]));
  const telling = request.terms.filter((term) => !isWeakTerm(term));
  const shared = ({ rule, tasks }: Rule): number => {
    const own = new Set(termsOf([rule, ...tasks].join("\n")));
    return telling.filter((term) => own.has(term)).length;
  };
  return [...rules.values()]
    .filter((rule) => mayHoldAt(rule, request))
    .map((rule) => ({ rule, shared: shared(rule) }))
    .sort((a, b) => b.shared - a.shared || b.rule.confirmedAt.localeCompare(a.rule.confirmedAt))
    .map(({ rule }) => rule);
}

/** Whether a rule was drawn from this refusal, and so says all that it does. */
export function covers(rule: Rule, { reason, episodes }: Preference): boolean {
  return reason !== "" && (reason === rule.reason || episodes.some((id) => rule.episodes.includes(id)));
}

/** Starts a rule, or gives a known one its new wording. Its earlier wordings stay in its history. */
export async function learnRule(
  writer: RecordWriter,
  { rule, reason, host, labels, replaces }: PreferenceFinding,
  { id: episode, at, task }: Run,
): Promise<RecordChange | "forgotten" | undefined> {
  const id = ruleId({ rule, host, labels });
  const named = replaces === undefined ? undefined : await writer.get(replaces);
  const old = named && isRule(named) ? named : await writer.get<Preference>(id);
  if (!old && (await tombstoneOf(writer, id))) return "forgotten";
  if (old && at < old.confirmedAt) return undefined;
  const place = { ...(host && { host: canonicalHost(host) }), ...(labels && { labels }) };
  const base = old ?? { ...firstVersion(writer.now), kind: "preference", id, command: "", reason, tasks: [], ...place };
  const next = { ...base, rule, reason: reason || base.reason, tasks: withWording(base.tasks, task), confirmedAt: at };
  return writer.revise(old, withEpisode<Preference>(next, episode), "A later run changed the rule.");
}
