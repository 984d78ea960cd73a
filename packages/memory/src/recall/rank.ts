import { storedSteps } from "../commands/steps.ts";
import { lacksValues } from "../commands/tool-call.ts";
import type { Standing } from "../evidence/confidence.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { isSubject, isTechnical } from "../text/terms.ts";

/** What is known of one candidate for one request. */
export interface Match {
  record: MemoryRecord;
  /** Which of its wordings fits best. */
  wording: number;
  /** The query's terms that it holds. */
  terms: string[];
  /** BM25, scaled so that a wording equal to the query scores about 1. */
  keywords: number;
  /** The share of the query that it holds, by the weight of the terms. */
  coverage: number;
  /** The share of its own best wording that the query holds. It finds a short lesson from a long ticket. */
  contained: number;
  /** From 0, as near as unrelated texts are in this embedder's space, to 1. Absent without comparable vectors. */
  similarity?: number;
  /** The signatures of the errors that it shares with the request. */
  errors: string[];
  /** Never for `general`, which says nothing. */
  sameType: boolean;
  /** It is for the opposite of what is asked, as removing is of installing. */
  opposite: boolean;
  /** How many records the memory holds. The more, the likelier that one shares a word by chance. */
  among: number;
  /** The request has a task type other than `general`. */
  typed: boolean;
  /** `like`: learned on a host with the same OS or package manager. */
  host: "same" | "like" | "other";
  /** The share of the request's labels that its nearest run had too. Absent when they have no label's name in common. */
  labels?: number;
  confidence: number;
  standing: Standing;
}

/** Pure. A higher score comes first, and 0 leaves the candidate out. */
export type Ranker = (match: Match) => number;

const MIN_COVERAGE = 0.3;
/** One word in common is a coincidence, unless it is most of the query. */
const MIN_COVERAGE_BY_ONE_TERM = 0.5;
const MIN_COVERAGE_BY_MODIFIER = 0.65;
/** Less coverage is needed within one task type, and in a memory this small, where words seldom match by chance. */
const FEW = 30;
const MIN_COVERAGE_AMONG_FEW = 0.18;
const MIN_COVERAGE_IN_TYPE = 0.25;
const MIN_CONTAINED = 0.8;
const MIN_SIMILARITY = 0.5;
const VECTOR_SHARE = 0.5;
const LOCAL_RELEVANCE = 0.1;
/** Requests to one agent share most of their words, so a fix that only names its tools needs more of them in common. */
const MIN_FIT_OF_TOOLS = 0.25;
/** What is left of the relevance of a lesson that has little to say. */
const SAYS_LITTLE = 0.5;
const HOST_BOOST = { same: 1.2, like: 1.07, other: 1 };
/** What having all of the request's labels adds, and having none of them takes away. */
const LABEL_BOOST = 0.15;
const STANDING = { active: 1, unproven: 0.9, avoid: 0.85, stale: 0.8 };

/** The default ranker: a floor, then relevance, which evidence, host, type and brevity only adjust. */
export const rank: Ranker = (match) => {
  if (match.opposite || !(isRelevant(match) || isLocal(match))) return 0;
  const evidence = (0.7 + 0.3 * match.confidence) * STANDING[match.standing];
  const place = HOST_BOOST[match.host] * (1 + LABEL_BOOST * (2 * (match.labels ?? 0.5) - 1));
  return relevance(match) * evidence * place * (match.sameType ? 1.02 : 1) * brevity(match.record);
};

function isRelevant(match: Match): boolean {
  const { terms, keywords, coverage, contained, similarity = 0, errors, sameType, typed, among } = match;
  if (errors.length > 0 || similarity >= MIN_SIMILARITY) return true;
  if (onlyNamesTools(match.record) && keywords < MIN_FIT_OF_TOOLS && contained < MIN_CONTAINED) return false;
  const subjects = terms.filter(isSubject);
  const few = among <= FEW && (typed || subjects.some(isTechnical));
  if (subjects.length > 0 && (few || sameType) && coverage >= (few ? MIN_COVERAGE_AMONG_FEW : MIN_COVERAGE_IN_TYPE))
    return true;
  if (terms.length < 2) return coverage >= (subjects.length > 0 ? MIN_COVERAGE_BY_ONE_TERM : MIN_COVERAGE_BY_MODIFIER);
  return coverage >= MIN_COVERAGE || contained >= MIN_CONTAINED;
}

/** What fixed the same type of fault on the same host is worth a look, however differently it was worded. */
function isLocal({ host, sameType, standing }: Match): boolean {
  return host === "same" && sameType && standing === "active";
}

/** Whether its host and its type are all that speaks for it. */
export const isOnlyLocal = (match: Match): boolean =>
  isLocal(match) && !match.terms.some(isSubject) && !isRelevant(match);

/** How well it fits the request, whatever its evidence. */
export function relevance(match: Match): number {
  const { keywords, similarity, errors } = match;
  const blended = similarity === undefined ? keywords : (1 - VECTOR_SHARE) * keywords + VECTOR_SHARE * similarity;
  const wording = blended * (saysLittle(match) ? SAYS_LITTLE : 1) + (isLocal(match) ? LOCAL_RELEVANCE : 0);
  return errors.length > 0 ? 0.5 + 0.1 * Math.min(errors.length, 3) + 0.5 * wording : wording;
}

function onlyNamesTools(record: MemoryRecord): record is Lesson {
  return record.kind === "lesson" && !record.edited && record.commands.length > 0 && record.commands.every(lacksValues);
}

/**
 * Without its arguments, a lookup such as `get_order` is hardly advice, and a call that failed is no warning. Neither
 * must take the place of what was done about a like request.
 */
function saysLittle({ record, standing }: Match): boolean {
  return onlyNamesTools(record) && (standing === "avoid" || !record.commands.some(storedSteps.changes));
}

/** Of two fixes that both work, the one with fewer commands, reached more directly, comes first. */
function brevity(record: MemoryRecord): number {
  if (record.kind !== "lesson") return 1;
  const scores = record.evidence.recent.flatMap(({ ok, efficiency }) => (ok && efficiency ? [efficiency] : []));
  const efficiency = scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : 1;
  return (0.98 + 0.02 * efficiency) / Math.max(1, record.commands.length) ** 0.06;
}
