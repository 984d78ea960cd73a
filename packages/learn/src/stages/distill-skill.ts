import { confidenceIn, type Lesson } from "@evolver/memory";
import { seenWith } from "@evolver/memory/slots";
import { storedSteps } from "@evolver/memory/text";
import type { Stage } from "../api/stage.ts";

const MIN_STEPS = 3;
/** Two successes may be luck. */
const MIN_SUCCESSES = 3;
const MIN_CONFIDENCE = 0.7;
const MAX_NAME = 48;
const FILLER =
  /^(?:the|an?|is|are|was|ha[sd]|have|gets?|of|to|in|on|at|for|from|it|its|them|and|but|since|because|please|\d+)$/;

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
  // A skill goes wherever it is copied to.
  if (lesson.host !== undefined || lesson.labels !== undefined) return false;
  if (evidence.successes < MIN_SUCCESSES || confidenceIn(evidence) < MIN_CONFIDENCE) return false;
  const confirmed = evidence.recent.filter(({ ok, source }) => ok && source !== "model").length;
  const fix = commands.flatMap(storedSteps.parts).filter(storedSteps.changes).length;
  const steps = fix + confirm.length + lookups.length + checks.length;
  const general = slots.some((slot) => seenWith(lesson, slot).length > 1) && steps > 1;
  return confirmed >= MIN_SUCCESSES && (general || (fix >= 2 && steps >= MIN_STEPS));
}

/** Lower-case words and hyphens, as Agent Skills asks. It ends with part of the lesson's id, so no two are the same. */
function nameOf(lesson: Lesson): string {
  const { id, problem, tasks, type, slots, commands } = lesson;
  const words = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const values = words(
    slots.flatMap((slot) => (seenWith(lesson, slot).length > 1 ? seenWith(lesson, slot) : [])).join(" "),
  );
  const telling = (text: string): string[] =>
    words(text).filter((word) => !values.includes(word) && !FILLER.test(word));
  const sentences = [problem ?? [], lesson.private ? [] : tasks].flat().filter((text) => !/\p{sc=Han}/u.test(text));
  const own = sentences
    .map((text) =>
      telling(
        text
          .split(/[.:] /, 1)
          .join("")
          .replace(/\S*\/\S*/g, ""),
      ),
    )
    .find(({ length }) => length > 1);
  // With no English wording, by the ends of its first change: "service-rm-lock".
  const change = telling(commands.flatMap(storedSteps.parts).find(storedSteps.changes) ?? "");
  const parts = own?.slice(0, 6) ?? ["fix", ...words(type), ...change.slice(0, 1), ...change.slice(-1)];
  return `${[...new Set(parts)].join("-").slice(0, MAX_NAME).replace(/-$/, "")}-${id.slice(-6)}`;
}
