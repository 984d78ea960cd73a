import {
  canonicalHost,
  clip,
  coded,
  type LessonPlan,
  labelsSchema,
  type PlanRequest,
  parseInput,
  type UnfitValue,
} from "@evolver/core";
import { fillCommand, readCommand } from "@evolver/shell";
import * as z from "zod";
import type { SlotValues } from "../commands/slots.ts";
import type { Curation } from "../curation/types.ts";
import { evidenceOn } from "../evidence/host-trials.ts";
import { hostId } from "../kinds/host/merge.ts";
import { fixKey } from "../kinds/lesson/ids.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";
import type { Documents } from "../storage/documents.ts";
import { inline } from "../text/prompt-lines.ts";
import { sketchOf, termsOf } from "../text/terms.ts";
import { chainSteps, separateLooks } from "./chain-steps.ts";
import { obstacleTo, stepsAreByPerson } from "./obstacles.ts";
import { describe, LessonSlots, mixesSecrets } from "./slot-values.ts";

/** They exit with 0 whether or not what they print is good. */
const ONLY_PRINTS =
  /^(?:ps|df|du|free|ss|netstat|top|uptime|ls|cat|head|tail|wc|sort|awk|sed|cut|journalctl|dmesg|echo)$/;

const requestSchema = z.object({
  id: z.string().trim(),
  host: z.string().trim().min(1),
  labels: labelsSchema.optional(),
  values: z.record(z.string(), z.string()).default({}),
});

/** Decides whether a lesson can be applied on a host, and writes its commands with the given values. */
export async function planLesson(curation: Curation, documents: Documents, given: PlanRequest): Promise<LessonPlan> {
  const { id, labels, values, ...request } = parseInput(requestSchema, given, "request to apply a lesson");
  const record = await curation.get(id);
  if (record?.kind !== "lesson") {
    const origin = record?.kind === "skill" && record.lesson ? ` It was made from ${record.lesson}.` : "";
    const reason = record
      ? coded("apply_other_kind")`${id} is a ${record.kind}, and only a lesson can be applied.${origin}`
      : coded("apply_no_lesson")`There is no lesson "${clip(id, 80)}".`;
    return { status: "refused", id, message: reason.text, reason };
  }

  const host = canonicalHost(request.host);
  const here = { host, labels, sketch: sketchOf(termsOf(Object.values(values).join(" "))) };
  const [evidence, history, profile] = await Promise.all([
    evidenceOn(documents, record.id, record.evidence, here),
    curation.history(record.id),
    curation.get(hostId(host)),
  ]);
  const lesson = { ...record, evidence };
  const byPerson = stepsAreByPerson(history);
  const reason =
    obstacleTo(lesson, { ...here, byPerson, profile: profile?.kind === "host" ? profile : undefined }) ??
    (mixesSecrets(lesson) &&
      coded("apply_mixed_secrets")`it holds several secrets that were not kept. Edit it, and give each a {{slot}}.`);
  if (reason)
    return { status: "refused", id: lesson.id, message: `${lesson.id} cannot be applied: ${reason.text}`, reason };
  return planWith(lesson, values);
}

function planWith(lesson: Lesson, values: SlotValues): LessonPlan {
  const { id, confirm, expect, commands, checks, checkShows, note } = lesson;
  const slots = new LessonSlots(lesson, values);
  const title = lesson.problem ?? (lesson.private ? undefined : lesson.tasks[0]) ?? id;
  const { required, presets, missing } = slots;
  const about = { id, problem: inline(slots.filled(title), 200), slots: required, presets };
  const unfit = slots.flaws;
  const [confirming = [], fixing = [], checking = []] = [confirm, commands, checks].map((steps) =>
    steps.map((step) => fillStep(slots.template(step), values, unfit)),
  );
  const [first] = unfit;
  if (first) {
    const message = `${id} was not applied. ${describeUnfit(first, slots)}`;
    return { status: "bad-values", ...about, message, missing, unfit };
  }
  if (missing.length > 0) {
    const message = `${id} needs a value for each of these slots:\n${missing.map(describe).join("\n")}`;
    return { status: "needs-values", ...about, message, missing, unfit };
  }

  // A check that is the confirm again has passed when the sign of the problem is gone.
  const repeatsConfirm = !checkShows && checks.length === 1 && confirm.includes(checks.join(""));
  const checkLacks = lesson.checkLacks ?? (repeatsConfirm ? expect : undefined);
  const text = (given: string | undefined): string | undefined => (given?.trim() ? slots.filled(given) : undefined);
  return {
    status: "ready",
    ...about,
    note: text(note),
    confirm: separateLooks(confirming),
    confirmShows: expect?.trim() ? [slots.filled(expect), ...slots.shownByConfirm] : [],
    fix: chainSteps(fixing),
    checks: separateLooks(checking),
    checkShows: text(checkShows),
    checkLacks: text(checkLacks),
    checksOnlyPrint: !checkShows && !checkLacks && checking.every(onlyPrints),
    fixKey: fixKey(lesson),
    targets: slots.targets,
  };
}

/** Adds each value that the step cannot take to `unfit`, and leaves its slot open. */
function fillStep(template: string, values: SlotValues, unfit: UnfitValue[]): string {
  const fit = Object.entries(values).filter(([name]) => !unfit.some(({ slot }) => slot === name));
  const result = fillCommand(template, Object.fromEntries(fit));
  if ("command" in result) return result.command;
  unfit.push({ slot: result.slot, reason: result.problem });
  return fillStep(template, values, unfit);
}

function describeUnfit({ slot, reason }: UnfitValue, { required, presets }: LessonSlots): string {
  if (reason.code !== "value_no_slot") return `The value of ${slot} ${reason.text}.`;
  const list = [...required, ...presets].map(describe).join("\n");
  return `It has no slot "${clip(slot, 60)}". ${list ? `It has:\n${list}` : "It takes no values."}`;
}

/** After `&&`, as in `test -f x && echo ok`, an earlier program's failure is the command's. */
function onlyPrints(command: string): boolean {
  const programs = readCommand(command).invocations.map(({ program }) => program);
  const deciding = command.includes("&&") && !command.includes("||") ? programs : programs.slice(-1);
  return deciding.length > 0 && deciding.every((program) => program === "cd" || ONLY_PRINTS.test(program));
}
