import type { Lesson, Skill } from "@evolver/memory";
import { essenceOf, placed, storedSteps, volatileIn } from "@evolver/memory/text";
import type { Move } from "../api/reader.ts";
import type { EpisodeAnalysis, Finding, RunParts, Stage } from "../api/stage.ts";
import { okOf } from "../outcome.ts";
import { condensed, stepsOf } from "../readers/moves.ts";
import { isSymptom } from "../readers/symptoms.ts";
import { withContext } from "./extract/with-context.ts";

const MAX_SHOWN = 50;
const MAX_SUSPECTS = 40;
const LONGEST_STRETCH = 4;

/** Compares the run with what is known: it credits or blames the advice that was followed, and notices a repeat. */
export const compare: Stage = {
  name: "compare",
  needs: ["anatomy"],
  async run(analysis, context) {
    const { episode, anatomy } = analysis;
    if (!anatomy || analysis.moves.length === 0) return undefined;
    const findings: Finding[] = [];
    for (const id of [...new Set(episode.shown)].slice(0, MAX_SHOWN)) {
      const shown = await context.record(id);
      if (shown?.kind === "lesson" || shown?.kind === "skill") findings.push(...trialOf(shown, analysis, anatomy));
    }
    const repeat = await context.hasLesson(
      { commands: stepsOf(anatomy.fix), volatile: anatomy.volatile },
      episode.query,
    );
    return { repeat, findings: [...findings, ...blames(analysis, anatomy)] };
  },
};

/**
 * Advice that was shown and followed gets the run's outcome. If the agent moved on to another fix, it gets a failure.
 */
function trialOf(shown: Lesson | Skill, { episode, moves, outcome }: EpisodeAnalysis, anatomy: RunParts): Finding[] {
  const recent = condensed(moves).moves;
  const steps = essenceOf(shown.commands, volatileIn(shown.commands, shown.tasks.join("\n")));
  const ranIn = (among: Move[]): boolean => {
    // A step with no host or folder counts as followed wherever it ran. A step with a host counts only on that host.
    const forms = among.flatMap(({ command, step, host, folder }) => [
      command,
      step,
      placed(command, { host, folder }),
    ]);
    const ran = [...new Set(forms)].flatMap((form) => essenceOf([form], volatileIn([form], episode.query)));
    return steps.length > 0 && steps.every((step) => ran.includes(step));
  };
  if (!ranIn(recent)) return [];
  const givenUp = (move: Move): boolean => !move.ok || anatomy.abandoned.some((attempt) => attempt.includes(move));
  const ok = outcome.status === "success" ? ranIn(recent.filter((move) => !givenUp(move))) : okOf(outcome);
  return [{ kind: "trial", recordId: shown.id, ok }];
}

/** Fixes that were tried in vain. Each counts against its lesson, if it has one, whether or not that was shown. */
function blames({ moves: all, outcome, episode }: EpisodeAnalysis, anatomy: RunParts): Finding[] {
  if (outcome.status === "unknown") return [];
  const { moves } = condensed(all);
  const changes = moves.filter(({ effect }) => effect === "change");
  const inFix = new Set(stepsOf(anatomy.fix).map(storedSteps.key));
  const givenUp = (move: Move, i: number): boolean =>
    !inFix.has(storedSteps.key(move.step)) &&
    (move.ok ? anatomy.abandoned.some((attempt) => attempt.includes(move)) : !isSymptom(move, moves.slice(i + 1)));
  const vain = outcome.status === "failure" ? (changes.length > 0 ? changes : moves) : moves.filter(givenUp);
  // A known fix may have several steps, so each failed change is also tried with the changes just before it.
  const stretches = vain.flatMap((move) => {
    const end = changes.indexOf(move) + 1;
    const longer = Array.from({ length: Math.min(end, LONGEST_STRETCH) - 1 }, (_, i) =>
      changes.slice(end - i - 2, end),
    );
    return [[move], ...longer];
  });
  return [...anatomy.abandoned, ...stretches].slice(0, MAX_SUSPECTS).map((attempt) => ({
    kind: "blame",
    commands: stepsOf(withContext(attempt, moves, episode.query).fix),
    host: episode.host ?? attempt[0]?.host,
  }));
}
