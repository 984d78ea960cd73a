import type { Stage } from "../api/stage.ts";

/** Puts a procedure that worked up for a skill. The evidence that it has by then decides. */
export const distill: Stage = {
  name: "distill",
  run({ anatomy, outcome }) {
    return outcome.status === "success" && anatomy && anatomy.fix.length > 0
      ? { findings: [{ kind: "skill" }] }
      : undefined;
  },
};
