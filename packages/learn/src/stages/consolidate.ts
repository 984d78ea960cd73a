import type { Stage } from "../api/stage.ts";
import { stepsOf } from "../readers/statements.ts";

/** Keeps lessons from contradicting each other: what has now worked is no longer a dead end for this task. */
export const consolidate: Stage = {
  name: "consolidate",
  needs: ["anatomy"],
  run({ anatomy, outcome }) {
    if (!anatomy || anatomy.fix.length === 0 || outcome.status !== "success") return undefined;
    return { findings: [{ kind: "cleared-warning", commands: stepsOf(anatomy.fix) }] };
  },
};
