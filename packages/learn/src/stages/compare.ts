import type { Lesson, Skill } from "@evolver/memory";
import { placed } from "@evolver/memory/internal";
import type { Anatomy, Finding, Move, Stage, Study } from "../api/stage.ts";
import { isSymptom } from "../runs/attempts.ts";
import { withContext } from "../runs/context.ts";
import { keyOf } from "../runs/effect.ts";
import { essenceOf, fixKey, lessonId } from "../runs/identity.ts";
import { condensed, stepsOf } from "../runs/moves.ts";
import { okOf } from "../runs/outcome.ts";
import { volatileIn } from "../runs/volatile.ts";

const MAX_SHOWN = 50;
const MAX_SUSPECTS = 40;
const LONGEST_STRETCH = 4;

/** Holds the run against what is known: credit and blame for what was followed, and whether it is a repeat. */
export const compare: Stage = {
  name: "compare",
  async run(study, context) {
    const { episode, anatomy } = study;
    if (!anatomy || study.moves.length === 0) return undefined;
    const findings: Finding[] = [];
    for (const id of [...new Set(episode.shown)].slice(0, MAX_SHOWN)) {
      const shown = await context.record(id);
      if (shown?.kind === "lesson" || shown?.kind === "skill") findings.push(...trialOf(shown, study, anatomy));
    }
    const key = fixKey({ commands: stepsOf(anatomy.fix), volatile: anatomy.volatile }, episode.query);
    const repeat = (await context.record(lessonId(key))) !== undefined;
    return { repeat, findings: [...findings, ...blames(study, anatomy)] };
  },
};

/** What was shown and followed takes the run's outcome, unless it was given up. */
function trialOf(shown: Lesson | Skill, { episode, moves, outcome }: Study, anatomy: Anatomy): Finding[] {
  const recent = condensed(moves).moves;
  const steps = essenceOf(shown.commands, volatileIn(shown.commands, shown.tasks.join("\n")));
  const ranIn = (among: Move[]): boolean => {
    // A step that names no place is followed wherever it is run, and one that names its host only there.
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
function blames({ moves: all, outcome, episode }: Study, anatomy: Anatomy): Finding[] {
  if (outcome.status === "unknown") return [];
  const { moves } = condensed(all);
  const changes = moves.filter(({ effect }) => effect === "change");
  const inFix = new Set(stepsOf(anatomy.fix).map(keyOf));
  const givenUp = (move: Move, i: number): boolean =>
    !inFix.has(keyOf(move.step)) &&
    (move.ok ? anatomy.abandoned.some((attempt) => attempt.includes(move)) : !isSymptom(move, moves.slice(i + 1)));
  const vain = outcome.status === "failure" ? (changes.length > 0 ? changes : moves) : moves.filter(givenUp);
  // Any stretch of changes that ends in one of those may have been a known fix.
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
