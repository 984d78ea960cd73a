import { clip } from "@evolver/core";
import type { Stage } from "../api/stage.ts";
import { stepsOf } from "../readers/statements.ts";

const VERDICTS = { success: "worked", failure: "did not work", unknown: "was tried, with no known outcome" };

/** Says in one line what the run taught. */
export const feedback: Stage = {
  name: "feedback",
  needs: ["anatomy"],
  run({ anatomy, outcome }) {
    if (!anatomy) return undefined;
    const { fix, deadEnds } = anatomy;
    const commands = clip(
      stepsOf(fix)
        .map((step) => step.replace(/\s+/g, " "))
        .join("; "),
      100,
    );
    const basis = outcome.status === "unknown" ? "" : ` (${outcome.source})`;
    const parts = [
      fix.length > 0 && `\`${commands}\` ${VERDICTS[outcome.status]}${basis}`,
      deadEnds.length > 0 && `${deadEnds.length} dead ${deadEnds.length === 1 ? "end" : "ends"} to avoid`,
    ];
    return { summary: parts.filter(Boolean).join(", ") || undefined };
  },
};
