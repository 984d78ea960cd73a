import { confidenceIn, type Lesson } from "@evolver/memory";
import { storedSteps } from "@evolver/memory/text";
import type { Stage } from "../api/stage.ts";

const MIN_STEPS = 3;
/** Two successes may be luck. */
const MIN_SUCCESSES = 3;
const MIN_CONFIDENCE = 0.7;
const MAX_NAME = 48;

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

/** It has three steps or more, of which the fix is at least two, and three runs have confirmed it. */
function deservesSkill({ commands, lookups, checks, evidence }: Lesson): boolean {
  if (evidence.successes < MIN_SUCCESSES || confidenceIn(evidence) < MIN_CONFIDENCE) return false;
  const confirmed = evidence.recent.filter(({ ok, source }) => ok && source !== "model").length;
  const fix = commands.flatMap(storedSteps.parts).length;
  return confirmed >= MIN_SUCCESSES && fix >= 2 && fix + lookups.length + checks.length >= MIN_STEPS;
}

/** Lower-case words and hyphens, as Agent Skills asks. It ends with part of the lesson's id, so no two are the same. */
function nameOf({ id, tasks, type }: Lesson): string {
  const words = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const own = words(tasks[0] ?? "").slice(0, 6);
  const stem = (own.length > 1 ? own : [...words(type), ...own]).join("-").slice(0, MAX_NAME).replace(/-$/, "");
  return `${stem || "procedure"}-${id.slice(-6)}`;
}
