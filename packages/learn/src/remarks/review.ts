// What an operator says of the agent's work is the one thing that no host can show. A model puts it as a rule, and code
// keeps the rule only if the operator's words and the run bear it out.

import { clip, type Episode, type LlmReply, type LlmRequest } from "@evolver/core";
import type { Lesson, Rule } from "@evolver/memory";
import { storedSteps } from "@evolver/memory/text";
import type { Finding } from "../api/stage.ts";
import { MAX_REASON } from "../corrections/keep.ts";
import type { Engine } from "../engine.ts";
import type { StoredEpisode } from "../episodes/stored.ts";
import { movesOf } from "../readers/moves.ts";
import { isCodingRun } from "../readers/project/coding-run.ts";
import { isChange, statementsOf } from "../readers/statements.ts";
import { Grounding } from "../stages/grounding.ts";
import { taskOf } from "../stages/store.ts";
import { joinRuns } from "./earlier-runs.ts";
import { type RemarksReply, readRemarksReply, remarksRequest, saidIn } from "./request.ts";

const MAX_RULES = 3;
const KNOWN_RULES = 12;
const KNOWN_LESSONS = 5;

export interface Review {
  /** The user said that the result of the run before was wrong, or did not last. */
  corrects: boolean;
  findings: Finding[];
}

const refusalsIn = ({ steps }: Episode): string[] =>
  steps.flatMap(({ refused }) => (refused?.by === "operator" && refused.reason?.trim()) || []);

/** A named user's words are private, and a coding agent's refusals have rules of their own. */
const isOperatorsRun = (episode: Episode): boolean =>
  episode.host !== undefined &&
  (!episode.relayed || episode.correction !== undefined) &&
  episode.labels?.user === undefined &&
  !isCodingRun(episode);

/** Whether a follow-up could be an objection: the run before it failed, or changed something, or tried to. */
function mayBeCorrected({ episode }: StoredEpisode, { readers }: Engine): boolean {
  if (episode.outcome?.status === "failure" || episode.steps.some(({ refused }) => refused)) return true;
  return statementsOf(movesOf(episode, readers)).some(isChange);
}

/** Asks the model what a refusal or a follow-up teaches. Resolves to undefined when there is neither, or no answer. */
export async function reviewRemarks(
  engine: Engine,
  episode: Episode,
  given: StoredEpisode[],
  ask: (request: LlmRequest) => Promise<LlmReply | undefined>,
): Promise<Review | undefined> {
  if (!isOperatorsRun(episode)) return undefined;
  const earlier = given.some((run) => mayBeCorrected(run, engine)) ? given : [];
  const remarks = [...(earlier.length > 0 ? [saidIn(episode)] : []), ...refusalsIn(episode)];
  if (remarks.length === 0) return undefined;

  const runs = [...earlier.map((run) => run.episode), episode];
  const whole = joinRuns(runs.slice(0, -1), episode);
  const query = [whole.query, ...remarks].join("\n");
  const rules = (await engine.rulesAt({ query, host: episode.host, labels: episode.labels })).slice(0, KNOWN_RULES);
  const lessons = await lessonsAround(engine, taskOf(whole), runs, earlier);
  const answer = await ask(remarksRequest(runs, rules, lessons));
  if (!answer) return undefined;
  const reply = answer.stop === "length" ? undefined : readRemarksReply(answer.text);
  if (!reply) {
    engine.warn("model_fallback", "The model gave no usable answer on what the operator said, so no rule was kept.");
    return undefined;
  }

  const corrects = reply.corrects && earlier.length > 0;
  const proven = corrects && episode.outcome?.status === "success";
  const kept = reply.rules
    .slice(0, MAX_RULES)
    .flatMap((claim) => ruleFrom(claim, { engine, whole, remarks, rules, proven }) ?? []);
  // A run that only looked, and was told to go on, gave no wrong answer. Its look must not be warned against.
  const stoppedShort = ({ episodes, commands }: Lesson): boolean =>
    corrects && !commands.some(storedSteps.changes) && episodes.every((id) => earlier.some((run) => run.id === id));
  const outdated = lessons.filter(
    (each) => stoppedShort(each) || (kept.length > 0 && reply.outdated.includes(each.id)),
  );
  return { corrects, findings: [...kept, ...outdated.map(({ id }): Finding => ({ kind: "overruled", recordId: id }))] };
}

/** The lessons that the runs made or were shown, and the nearest to their task. */
async function lessonsAround(
  engine: Engine,
  task: string,
  runs: Episode[],
  earlier: StoredEpisode[],
): Promise<Lesson[]> {
  const { curation } = engine;
  const made = earlier.flatMap(({ learned }) => learned?.changes.map(({ id }) => id) ?? []);
  const ids = [...made, ...runs.flatMap(({ shown = [] }) => shown)].filter((id) => id.startsWith("lesson-"));
  const named = await Promise.all([...new Set(ids)].slice(0, KNOWN_LESSONS).map((id) => curation.get(id)));
  const nearest = await engine.nearestLessons(task, 2);
  const lessons = [...named, ...nearest].flatMap((record) =>
    record?.kind === "lesson" && record.commands.length > 0 && !record.private && !record.overruled ? record : [],
  );
  return [...new Map(lessons.map((lesson) => [lesson.id, lesson])).values()].slice(0, KNOWN_LESSONS);
}

interface Grounds {
  engine: Engine;
  whole: Episode;
  remarks: string[];
  rules: Rule[];
  /** A result did not last, and the next one passed its check. */
  proven: boolean;
}

/**
 * A rule needs the operator's words, or else a second attempt that worked. If the model's text names a command, a path
 * or a number that neither has, the operator's own words are kept in its place.
 */
function ruleFrom(claim: RemarksReply["rules"][number], grounds: Grounds): Finding | undefined {
  const { engine, whole, remarks, rules, proven } = grounds;
  const quote = claim.quote.trim();
  const said = quote === "" ? undefined : remarks.find((remark) => remark.includes(quote));
  if (said === undefined && !proven) return undefined;

  const replaced = rules.find(({ id }) => id === claim.replaces);
  const known = [...remarks, replaced?.rule ?? ""].join("\n");
  const grounding = new Grounding(whole, movesOf(whole, engine.readers), engine.readers, known);
  const text = claim.text.trim().replace(/\s+/g, " ");
  const grounded = text !== "" && grounding.allowsRule(text);
  if (!grounded) engine.warn("model_ungrounded", "The model's wording of a rule was not borne out by the run.");
  // The operator may have named only what changes, so the rule as it was stays beside their words.
  const before = replaced ? ` That comes after: ${clip(replaced.rule, 400)}` : "";
  const rule = grounded ? text : said && `At "${clip(whole.query, 160)}": "${clip(said, 400)}"${before}`;
  if (!rule) return undefined;
  const { host, labels } = whole;
  const reason = clip(said ?? "", MAX_REASON);
  return { kind: "preference", command: "", rule, reason, host, labels, replaces: replaced?.id };
}
