import type { Stage } from "../api/stage.ts";

/** Scores a run by the share of its steps that were needed. */
export const score: Stage = {
  name: "score",
  needs: ["anatomy"],
  run({ anatomy, moves }) {
    if (!anatomy || moves.length === 0) return undefined;
    const needed = anatomy.lookups.length + anatomy.fix.length + 2 * anatomy.checks.length;
    return { efficiency: Math.round(100 * Math.min(1, needed / moves.length)) / 100 };
  },
};
