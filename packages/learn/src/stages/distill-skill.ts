import { confidenceIn, type Lesson, seenWith } from "@evolver/memory";
import { storedSteps } from "@evolver/memory/text";
import type { Stage } from "../api/stage.ts";

const MIN_STEPS = 3;
/** Two successes may be luck. */
const MIN_SUCCESSES = 3;
const MIN_CONFIDENCE = 0.7;
const MAX_NAME = 48;
const FILLER = /^(?:the|an?|is|are|has|have|of|to|it|its|and|please)$/;

/** Makes a skill of the run's lesson once enough runs have confirmed it, and keeps that skill up to date. */
export const distill: Stage = {
  name: "distill",
  needs: ["lesson"],
  // The decision needs the counts with this run in them, which exist only in the commit.
  run: () => undefined,
  async write({ outcome, anatomy }, { commit, lesson: id, changes }) {
    const worked = outcome.status === "success" && anatomy !== undefined && anatomy.fix.length > 0;
    const lesson = worked && id !== undefined ? await commit.get(id) : undefined;
    if (lesson?.kind !== "lesson") return;
    const change = await commit.updateSkill(lesson.id, deservesSkill(lesson) ? nameOf(lesson) : undefined);
    if (change && !changes.some((known) => known.id === change.id)) changes.push(change);
  },
};

/** Three runs have confirmed it, and it has served with different values, or has at least two changes and three steps. */
function deservesSkill(lesson: Lesson): boolean {
  const { commands, confirm, lookups, checks, evidence, slots } = lesson;
  if (evidence.successes < MIN_SUCCESSES || confidenceIn(evidence) < MIN_CONFIDENCE) return false;
  const confirmed = evidence.recent.filter(({ ok, source }) => ok && source !== "model").length;
  const fix = commands.flatMap(storedSteps.parts).filter(storedSteps.changes).length;
  const steps = fix + confirm.length + lookups.length + checks.length;
  const general = slots.some((slot) => seenWith(lesson, slot).length > 1) && steps > 1;
  return confirmed >= MIN_SUCCESSES && (general || (fix >= 2 && steps >= MIN_STEPS));
}

/** Lower-case words and hyphens, as Agent Skills asks. It ends with part of the lesson's id, so no two are the same. */
function nameOf(lesson: Lesson): string {
  const { id, problem, tasks, type, slots } = lesson;
  const words = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const values = words(
    slots.flatMap((slot) => (seenWith(lesson, slot).length > 1 ? seenWith(lesson, slot) : [])).join(" "),
  );
  const wordings = [problem ?? [], lesson.private ? [] : tasks]
    .flat()
    .map((text) => words(text).filter((word) => !values.includes(word) && !FILLER.test(word)));
  const own = (wordings.find(({ length }) => length > 1) ?? []).slice(0, 6);
  const actions = words(
    lesson.commands.flatMap(storedSteps.parts).filter(storedSteps.changes).map(storedSteps.action).join(" "),
  );
  const stem = [...new Set(own.length > 1 ? own : [...words(type), ...actions])]
    .join("-")
    .slice(0, MAX_NAME)
    .replace(/-$/, "");
  return `${stem || "procedure"}-${id.slice(-6)}`;
}
