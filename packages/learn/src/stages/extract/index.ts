import type { Stage } from "../../api/stage.ts";
import { analyzeRun } from "./analyze-run.ts";

/** Classifies the task, and separates the looking, the dead ends, the fix and the check. */
export const extract: Stage = {
  name: "extract",
  needs: ["moves"],
  provides: ["anatomy"],
  async run({ episode, moves, outcome }, { classifier, signal }) {
    const anatomy = analyzeRun(episode, moves, outcome);
    const commands = (anatomy.fix.length > 0 ? anatomy.fix : moves.slice(-10)).map(({ command }) => command);
    const [label] = await classifier.classify({ query: episode.query, commands }, { signal });
    return { anatomy, type: label?.type ?? "general" };
  },
};
