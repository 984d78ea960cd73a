import type { Stage } from "../api/stage.ts";
import { movesOf } from "../runs/moves.ts";
import { inferOutcome } from "../runs/outcome.ts";

/** Reads each step's command, effect and errors, and settles the outcome. */
export const observe: Stage = {
  name: "observe",
  run({ episode }) {
    const moves = movesOf(episode);
    return { moves, outcome: inferOutcome(episode, moves) };
  },
};
