import type { Episode } from "@evolver/core";
import type { LessonDraft } from "@evolver/memory";
import { slotNamesIn, storedSteps } from "@evolver/memory/text";
import type { Statement } from "../api/reader.ts";
import type { EpisodeAnalysis, RunParts } from "../api/stage.ts";
import { MAX_COMMAND } from "../readers/moves.ts";
import { has, stepsOf } from "../readers/statements.ts";
import { lookWithContext } from "./extract/with-context.ts";

/** Whether the requester's words may be personal: a named user wrote them, or they gave another tool its arguments. */
export function isPrivate({ labels }: Episode, { statements, fix }: RunParts): boolean {
  const telling = fix.length > 0 ? fix : statements;
  return labels?.user !== undefined || telling.some((each) => has(each, "personal") && !has(each, "on-file"));
}

/** Pure. The lesson that a run's parts amount to. */
export function draftOf({ episode, outcome, note }: EpisodeAnalysis, parts: RunParts): LessonDraft {
  const { statements, problem, problemZh, cause, expect, checkShows, checkLacks } = parts;
  const written = (looks: Statement[]): string[] => looks.flatMap((look) => stepsOf(lookWithContext(look, statements)));
  const commands = stepsOf(parts.fix);
  const given = outcome.source === "verifier" && parts.checks.length === 0 ? episode.check : undefined;
  const verifier = given !== undefined && given.length <= MAX_COMMAND && !storedSteps.isForbidden(given);
  const arguments_ = slotNamesIn(stepsOf(parts.fix.filter((each) => has(each, "personal"))).join("\n"));
  const personal = isPrivate(episode, parts);
  return {
    ...{ problem, problemZh, cause, confirm: written(parts.confirm), expect, lookups: written(parts.lookups) },
    ...{ commands, checks: verifier ? [given] : written(parts.checks), checkShows, checkLacks },
    slots: [...parts.slots.filter(({ name }) => !arguments_.includes(name)), ...arguments_.map((name) => ({ name }))],
    avoid: parts.deadEnds,
    errors: parts.errors,
    note,
    ...(personal && { private: true }),
  };
}
