import type { Labels } from "./labels.ts";
import type { Reason } from "./reason.ts";

export interface PlanRequest {
  id: string;
  host: string;
  labels?: Labels;
  /** By the names of the lesson's slots. */
  values?: Record<string, string>;
}

export interface LessonSlot {
  name: string;
  /** The values that it has had. */
  examples: string[];
  /** A command that shows its value. */
  look?: string;
}

/** What every plan says of a lesson that can be applied. */
export interface PlannedLesson {
  id: string;
  problem: string;
  /** Every slot that needs a value. */
  slots: LessonSlot[];
  /** Each of these has had only one value, which is used unless another is given. */
  presets: LessonSlot[];
}

/** A value that a slot cannot take. The reason follows the words "The value of NAME". */
export interface UnfitValue {
  slot: string;
  reason: Reason;
}

/** A lesson's shell commands, with the values in them, and what their output must show. */
export interface ReadyPlan extends PlannedLesson {
  status: "ready";
  note?: string;
  confirm: string[];
  /** Their output must show all of these. When there is none, they must exit with 0. */
  confirmShows: string[];
  /** The whole fix as one command, which stops at the first step that fails. */
  fix: string;
  checks: string[];
  /** What they print only once the problem is gone. With it, they are also run before the fix. */
  checkShows?: string;
  checkLacks?: string;
  /** The checks exit with 0 whatever they find, so only the confirm can tell that the problem is gone. */
  checksOnlyPrint: boolean;
  /** Tells this fix from the one that a person may later put in its place. */
  fixKey: string;
  /** The values that say what was worked on: no secret, and none that differs each time. */
  targets: string[];
}

/** Whether a lesson can be applied. Each `message` says why not, and what to do. */
export type LessonPlan =
  | ReadyPlan
  | (PlannedLesson & {
      /** `bad-values`: one is unsafe, or is for no slot. */
      status: "needs-values" | "bad-values";
      message: string;
      /** The slots that need a value and were given none. */
      missing: LessonSlot[];
      unfit: UnfitValue[];
    })
  | { status: "refused"; id: string; message: string; reason: Reason };
