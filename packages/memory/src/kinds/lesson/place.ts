import { isDeepStrictEqual } from "node:util";
import { canonicalHost, fieldError, labelsSchema, parseInput } from "@evolver/core";
import * as z from "zod";
import type { Lesson } from "./schema.ts";

/** These say whose a lesson is. To change one would show it, and its history, to others. */
const FIXED_LABELS = ["user", "repo"];

/** Pure. An edited lesson, with its host and labels in their one spelling. */
export function withEditedPlace(old: Lesson, edited: Lesson): Lesson {
  if (inSamePlace(old, edited)) return edited;
  const { labels } = parseInput(z.object({ labels: labelsSchema }), { labels: edited.labels ?? {} }, "lesson");
  const fixed = FIXED_LABELS.find((name) => labels[name] !== old.labels?.[name]);
  if (fixed) throw fieldError("labels", "fixed_label", `The label "${fixed}" cannot change. Add another lesson.`);
  return {
    ...edited,
    host: edited.host?.trim() ? canonicalHost(edited.host) : undefined,
    labels: Object.keys(labels).length > 0 ? labels : undefined,
  };
}

export function inSamePlace(a: Lesson, b: Lesson): boolean {
  return a.host === b.host && isDeepStrictEqual(a.labels ?? {}, b.labels ?? {});
}
