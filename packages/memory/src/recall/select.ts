import { unplaced } from "../commands/place.ts";
import { storedSteps } from "../commands/steps.ts";
import type { Fact } from "../kinds/fact/schema.ts";
import { kindOf, RECORD_KINDS } from "../kinds/index.ts";
import type { Preference } from "../kinds/preference/schema.ts";
import { fingerprintsOf } from "../kinds/runbook/index.ts";
import type { RecallLimits } from "../limits.ts";
import type { Candidate, Situation } from "./matches.ts";
import { isOnlyLocal, type Ranker, relevance } from "./rank.ts";

/** A hit below this share of the best hit's relevance is dropped: it is probably about something else. */
const SHARE_OF_BEST = 0.6;
/** The stricter share for warnings, and for other fixes when the best has worked on this host. Both mislead more easily. */
const NEARLY_AS_LIKELY = 0.75;
/** A warning overrules advice when it fits the request better by this much. */
const CLEARLY_CLOSER = 0.1;
/** How near in meaning a runbook or an imported skill must be, when its words do not fit. Any two alerts are near. */
const MIN_DOCUMENT_SIMILARITY = 0.7;
/** A runbook is long, so a second one is shown only if it fits about as well as the first. */
const AS_LIKELY = 0.9;

export interface Hit extends Candidate {
  score: number;
  /** The words of the redacted request that it matches. */
  words?: string[];
}

/** Whether a hit passes a test. Each is asked only when the answer matters, since some tests parse commands. */
type Test = (hit: Hit) => boolean;

/** Pure. Scores the matches, best first, and drops those under the floor. */
export function scoreMatches(matches: Candidate[], rank: Ranker): Hit[] {
  return matches
    .filter(({ record }) => kindOf(record).prompt)
    .filter(({ document, similarity = 0 }) => !document || document.by || similarity >= MIN_DOCUMENT_SIMILARITY)
    .map((match) => ({ ...match, score: rank(match) }))
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score || (a.record.id < b.record.id ? -1 : 1));
}

/** Whether a hit is of use for this request, and on its host. */
export function applyingTo(situation: Situation): Test {
  return remembered((hit) => appliesTo(hit, situation));
}

function remembered(test: Test): Test {
  const answers = new Map<Hit, boolean>();
  return (hit) => {
    if (!answers.has(hit)) answers.set(hit, test(hit));
    return answers.get(hit) === true;
  };
}

function appliesTo(match: Candidate, { host, labels, profile, terms }: Situation): boolean {
  const { record, standing, confidence, errors, similarity } = match;
  const request = {
    standing,
    confidence,
    errors,
    similarity,
    host,
    labels,
    profile,
    terms,
    shared: match.terms,
    otherType: match.typed && !match.sameType && "type" in record && record.type !== "general",
    named: match.document?.by === "name",
  };
  return kindOf(record).prompt?.applies?.(record, { ...request, fromHost: match.host === "same" }) ?? true;
}

/** Pure. The few hits to inject, best first, with no advice that an operator or a closer hit warns against. */
export function selectHits(hits: Hit[], applies: Test, refusals: Preference[], limits: RecallLimits): Hit[] {
  // A skill that was distilled, and that nobody has edited, says nothing that its lesson does not.
  const distinct = hits.filter(
    ({ record }) => record.kind !== "skill" || !record.lesson || record.edited || limits.lessons === 0,
  );
  // The one fix that a host has had for this type of task is worth a look. To pick among several would be a guess.
  const local = distinct.filter((hit) => isOnlyLocal(hit) && applies(hit));
  const own = local.length > 1 ? distinct.filter((hit) => !local.includes(hit)) : distinct;
  const usable = remembered(
    (hit) =>
      applies(hit) &&
      !isOverruled(hit, own, applies, refusals) &&
      !repeatsFix(hit, own.slice(0, own.indexOf(hit)), applies),
  );
  const best = (kind: string, limit: number): Hit[] => {
    const all = own.filter(({ record }) => record.kind === kind);
    const closest = all.toSorted((a, b) => relevance(b) - relevance(a)).find(usable);
    if (!closest) return [];
    const most = relevance(closest);
    const local = all.some(
      (hit) => hit.host === "same" && hit.standing === "active" && relevance(hit) === most && usable(hit),
    );
    const strict = (hit: Hit): boolean => hit.standing === "avoid" || (local && kind === "lesson");
    const share = (hit: Hit): number =>
      kind === "runbook" ? AS_LIKELY : strict(hit) ? NEARLY_AS_LIKELY : SHARE_OF_BEST;
    const near = all.filter((hit) => relevance(hit) >= most * share(hit));
    const first: Hit[] = [];
    for (const hit of near) if (first.length < limit && usable(hit)) first.push(hit);
    return kind === "lesson" && limit > 1 ? withBothSides(first, near, usable) : first;
  };
  const chosen = new Set(RECORD_KINDS.flatMap((kind) => best(kind, kindOf({ kind }).prompt?.limit(limits) ?? 0)));
  return withSharedDeadEnds(own.filter((hit) => chosen.has(hit)));
}

/** Only the best fix is shown with dead ends, so it gets those that the other fixes met at the very same task. */
function withSharedDeadEnds(hits: Hit[]): Hit[] {
  const [best, ...others] = hits.flatMap(({ record, standing }) =>
    record.kind === "lesson" && standing !== "avoid" ? record : [],
  );
  if (!best) return hits;
  const same = others.filter((other) => !other.private && other.tasks.some((task) => best.tasks.includes(task)));
  const all = [best, ...same].flatMap(({ avoid }) => avoid);
  const avoid = all.filter(({ command }, i) => all.findIndex((other) => other.command === command) === i);
  return hits.map((hit) => (hit.record === best ? { ...hit, record: { ...best, avoid } } : hit));
}

/** One fix can be several lessons, for unlike tasks, and one runbook can stand in several folders. It is advised once. */
function repeatsFix(hit: Hit, better: Hit[], applies: Test): boolean {
  const fixOf = ({ record, standing }: Hit): string => {
    if (record.kind === "runbook") return fingerprintsOf(record)[0];
    return record.kind === "lesson" && standing !== "avoid" ? record.commands.join("\n") : "";
  };
  const fix = fixOf(hit);
  return fix !== "" && better.some((other) => fixOf(other) === fix && applies(other));
}

/** When the chosen lessons are all advice or all warnings, the last gives way to a closer one of the other side. */
function withBothSides(chosen: Hit[], lessons: Hit[], usable: Test): Hit[] {
  const last = chosen.at(-1);
  const warns = (hit: Hit): boolean => hit.standing === "avoid";
  if (!last || chosen.some((hit) => warns(hit) !== warns(last))) return chosen;
  const other = lessons.find(
    (hit) => warns(hit) !== warns(last) && (warns(last) || relevance(hit) >= relevance(last)) && usable(hit),
  );
  return other ? [...chosen.slice(0, -1), other] : chosen;
}

function isOverruled(hit: Hit, hits: Hit[], applies: Test, refusals: Preference[]): boolean {
  const { record } = hit;
  if (record.kind === "fact")
    return hits.some(
      (other) =>
        other.record.kind === "fact" &&
        shadows(other.record, record, hit.host === "same" || other.host === "same") &&
        applies(other),
    );
  if (hit.standing === "avoid" || !("commands" in record) || record.commands.length === 0) return false;
  const lastWorked = record.evidence.recent.findLast(({ ok }) => ok)?.at ?? "";
  const plain = (command: string): string =>
    unplaced(command)
      .replace(/\bsudo |\.service\b|['"]/g, "")
      .replace(/\s+/g, " ");
  const { commands } = record;
  const spellings = [
    commands,
    ...("examples" in record ? record.examples.map((each) => each.commands ?? []) : []),
  ].flat();
  const steps = refusals.length > 0 ? [...spellings, ...spellings.flatMap(storedSteps.parts)].map(plain) : [];
  // A rule may be a few of a step's words, as "restart api" is of `systemctl restart api`.
  const holds = (command: string): boolean => steps.some((step) => ` ${step} `.includes(` ${plain(command)} `));
  if (refusals.some(({ command, confirmedAt }) => holds(command) && confirmedAt >= lastWorked)) return true;
  // A command that failed alone may still be one step of a fix.
  const closer = hits.filter((other) => relevance(other) > relevance(hit) + CLEARLY_CLOSER);
  return closer.some((other) => commands.every((command) => warningsOf(other).includes(command)) && applies(other));
}

/**
 * On a host, a setting may be known both for that host and for all hosts. The one that was confirmed later holds,
 * but a pinned fact is never hidden.
 */
function shadows(fact: Fact, other: Fact, onThatHost: boolean): boolean {
  const setting = ({ subject, attribute }: Fact): string => `${subject} ${attribute}`.toLowerCase();
  const rivals = onThatHost && fact.host !== other.host && setting(fact) === setting(other) && /[\d/]/.test(fact.value);
  if (!rivals || other.pinned) return false;
  return fact.confirmedAt > other.confirmedAt || (fact.confirmedAt === other.confirmedAt && fact.host !== undefined);
}

export function warningsOf({ record, standing }: Hit): string[] {
  if (!("avoid" in record)) return [];
  return [...record.avoid.map(({ command }) => command), ...(standing === "avoid" ? record.commands : [])];
}
