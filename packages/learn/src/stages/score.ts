import type { Stage } from "../api/stage.ts";

/** Scores a run by the share of its steps that were needed. */
export const score: Stage = {
  name: "score",
  needs: ["anatomy"],
  run({ anatomy, moves }) {
    if (!anatomy || moves.length === 0) return undefined;
    const { confirm, lookups, fix, checks } = anatomy;
    // A check is needed twice: to see the fault, and to see it gone.
    const needed = new Set([...confirm, ...lookups, ...fix, ...checks].map(({ call }) => call)).size + checks.length;
    return { efficiency: Math.round(100 * Math.min(1, needed / moves.length)) / 100 };
  },
};
