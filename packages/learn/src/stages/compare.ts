import type { Lesson, Skill } from "@evolver/memory";
import { placed, storedSteps, valuesFollowing } from "@evolver/memory/text";
import type { Statement } from "../api/reader.ts";
import type { EpisodeAnalysis, Finding, RunParts, Stage } from "../api/stage.ts";
import { okOf } from "../outcome.ts";
import { hostOfTrial } from "../readers/many-hosts.ts";
import { isCodingRun } from "../readers/project/coding-run.ts";
import { isChange, sameCall, stepsOf } from "../readers/statements.ts";
import { isSymptom } from "../readers/symptoms.ts";
import { onlyApplied, trialsOfApplied } from "./applied.ts";
import { draftOf } from "./draft.ts";
import { slotsOf } from "./extract/slots.ts";
import { withContext } from "./extract/with-context.ts";
import { runbookFindings } from "./runbook-findings.ts";

const MAX_SHOWN = 50;
const MAX_SUSPECTS = 40;
const LONGEST_STRETCH = 4;

/** Compares the run with what is known: it credits or blames the advice that was followed, and notices a repeat. */
export const compare: Stage = {
  name: "compare",
  needs: ["anatomy"],
  async run(analysis, context) {
    const { episode, anatomy } = analysis;
    // The attempts that were objected to have had their trials, each in its own run.
    if (!anatomy || analysis.moves.length === 0 || analysis.objections) return undefined;
    const alone = onlyApplied(episode, context.readers);
    const findings = trialsOfApplied(episode, analysis.outcome, alone);
    if (alone) return { repeat: true, findings };
    // An edited fix may hold all of the lesson's commands, and still owe its result to the edit.
    const edited = episode.applied?.flatMap(({ lesson, result }) => (result === "edited" ? lesson : [])) ?? [];
    for (const id of [...new Set(episode.shown)].filter((each) => !edited.includes(each)).slice(0, MAX_SHOWN)) {
      const shown = await context.record(id);
      if (shown?.kind === "lesson" || shown?.kind === "skill") findings.push(...trialOf(shown, analysis, anatomy));
    }
    const repeat = (await context.knownLesson(draftOf(analysis, anatomy))) !== undefined;
    return { repeat, findings: [...findings, ...blames(analysis, anatomy), ...runbookFindings(analysis, anatomy)] };
  },
};

/**
 * Advice that was shown and followed gets the run's outcome. If the agent moved on to another fix, it gets a failure.
 */
function trialOf(
  shown: Lesson | Skill,
  { outcome, episode }: EpisodeAnalysis,
  { statements, abandoned, fix }: RunParts,
): Finding[] {
  const values = valuesIn(shown, statements, statements);
  // Code that is still wrong says nothing against the commands that ran well on the way.
  if (!values || (outcome.status === "failure" && fix.length === 0 && isCodingRun(episode))) return [];
  const givenUp = (each: Statement): boolean => (!each.ok && !fix.includes(each)) || abandoned.flat().includes(each);
  const lasted = valuesIn(
    shown,
    statements.filter((each) => !givenUp(each)),
    statements,
  );
  const ok = outcome.status === "success" ? lasted !== undefined : okOf(outcome);
  return [{ kind: "trial", recordId: shown.id, ok, values: ok ? (lasted ?? values) : values }];
}

/** The values with which the statements follow the advice. A step that names a host counts only on that host. */
function valuesIn(shown: Lesson | Skill, ran: Statement[], all: Statement[]): string[] | undefined {
  const forms = ran.flatMap((each) => {
    const { command, step, host, folder } = each;
    const inContext = isChange(each)
      ? stepsOf(
          withContext(
            [each],
            all.filter(({ call }) => call === each.call),
          ),
        )
      : [];
    return [command, step, placed(command, { host, folder }), ...inContext];
  });
  const values = valuesFollowing(shown, [...new Set(forms)]);
  if (values) return shown.slots.flatMap(({ name, varies }) => (varies ? [] : (values[name] ?? [])));
  if (shown.commands.some(storedSteps.changes)) return undefined;
  const looks = forms.flatMap(storedSteps.parts).map(storedSteps.key);
  const wanted = shown.commands.flatMap(storedSteps.parts).map(storedSteps.key);
  return wanted.length > 0 && wanted.every((look) => looks.includes(look)) ? [] : undefined;
}

/** Fixes that were tried in vain. Each counts against its lesson, if it has one, whether or not that was shown. */
function blames({ outcome, episode }: EpisodeAnalysis, { statements, abandoned, fix }: RunParts): Finding[] {
  if (outcome.status === "unknown") return [];
  const changes = statements.filter(isChange);
  const tried = changes.length > 0 ? changes : statements;
  // A statement is blamed by itself only for its own error. A failed run counts against its fix as a whole.
  const errored = tried.filter(
    (each) =>
      !each.ok &&
      !fix.some(
        (other) =>
          sameCall(other, each) ||
          other.key === storedSteps.key(each.command) ||
          storedSteps.key(other.step) === storedSteps.key(each.step),
      ),
  );
  const vain =
    outcome.status === "failure"
      ? errored
      : errored.filter((each) => !isSymptom(each, statements.slice(statements.indexOf(each) + 1)));
  // A known fix may have several steps, so each is also tried with the changes just before it.
  const stretches = [...vain, ...abandoned.flat()].flatMap((each) => {
    const end = tried.indexOf(each) + 1;
    return Array.from({ length: Math.min(end, changes.length > 0 ? LONGEST_STRETCH : 1) }, (_, i) =>
      tried.slice(end - i - 1, end),
    );
  });
  const looked = outcome.status === "failure" && changes.length === 0 ? statements.map((each) => [each]) : [];
  return [...abandoned, ...stretches, ...looked].slice(0, MAX_SUSPECTS).map((attempt) => {
    const whole = withContext(attempt, statements);
    const host = hostOfTrial(episode) ?? attempt[0]?.host;
    return { kind: "blame", commands: stepsOf(whole), slots: slotsOf(whole, statements, episode.query), host };
  });
}
