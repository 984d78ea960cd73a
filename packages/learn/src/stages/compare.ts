import type { Lesson, Skill } from "@evolver/memory";
import type { Anatomy, Finding, Move, Stage, Study } from "../api/stage.ts";
import { keyOf } from "../runs/effect.ts";
import { essenceOf, fixKey, lessonId } from "../runs/identity.ts";
import { okOf } from "../runs/outcome.ts";
import { volatileIn } from "../runs/volatile.ts";

const MAX_SHOWN = 50;
const MAX_SUSPECTS = 24;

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
    const key = fixKey({ commands: commandsOf(anatomy.fix), volatile: anatomy.volatile }, episode.query);
    const repeat = (await context.record(lessonId(key))) !== undefined;
    return { repeat, findings: [...findings, ...blames(study, anatomy)] };
  },
};

const commandsOf = (moves: Move[]): string[] => moves.map(({ command }) => command);

/** What was shown and followed takes the run's outcome, unless the run had to give it up. */
function trialOf(shown: Lesson | Skill, { episode, moves, outcome }: Study, anatomy: Anatomy): Finding[] {
  const steps = essenceOf(shown.commands, volatileIn(shown.commands, shown.tasks.join("\n")));
  const ranIn = (among: Move[]): boolean => {
    const ran = among.flatMap(({ command }) => essenceOf([command], volatileIn([command], episode.query)));
    return steps.length > 0 && steps.every((step) => ran.includes(step));
  };
  const recent = moves.slice(-200);
  if (!ranIn(recent)) return [];
  const givenUp = (move: Move): boolean => !move.ok || anatomy.abandoned.some((attempt) => attempt.includes(move));
  const ok = outcome.status === "success" ? ranIn(recent.filter((move) => !givenUp(move))) : okOf(outcome);
  return [{ kind: "trial", recordId: shown.id, ok }];
}

/** Fixes that were tried in vain. Each counts against its lesson, if it has one, whether or not that was shown. */
function blames({ moves, outcome }: Study, anatomy: Anatomy): Finding[] {
  if (outcome.status === "unknown") return [];
  const inFix = new Set(anatomy.fix.map(({ command }) => keyOf(command)));
  const dead = moves.filter(
    (move) => anatomy.deadEnds.some(({ command }) => command === move.command) && !inFix.has(keyOf(move.command)),
  );
  const changes = moves.filter(({ effect }) => effect === "change");
  const tried = outcome.status === "failure" ? (changes.length > 0 ? changes : moves) : dead;
  const suspects = [...anatomy.abandoned, ...(tried.length > 1 ? [tried] : []), ...tried.map((move) => [move])];
  return suspects
    .slice(0, MAX_SUSPECTS)
    .map((attempt) => ({ kind: "blame", commands: commandsOf(attempt), host: attempt[0]?.host }));
}
