import type { Move } from "../../api/reader.ts";
import type { Stage } from "../../api/stage.ts";
import { movesOf } from "../../readers/moves.ts";
import { inferOutcome } from "./infer-outcome.ts";

/** Reads each step's command, effect and errors, and settles the outcome. */
export const observe: Stage = {
  name: "observe",
  provides: ["moves"],
  run({ episode }, { readers }) {
    const moves = withSiteCheck(movesOf(episode, readers));
    return { moves, outcome: inferOutcome(episode, moves) };
  },
};

/** An unknown program is a check, and so a look, if it failed before a change and is run again as the last step. */
function withSiteCheck(moves: Move[]): Move[] {
  const last = moves.at(-1);
  if (!last?.traits.includes("may-be-check")) return moves;
  const first = moves.findIndex(({ key }) => key === last.key);
  const changed = moves.slice(first).some(({ key, effect, ok }) => key !== last.key && effect === "change" && ok);
  if (!changed || moves[first]?.ok) return moves;
  return moves.map((move) => (move.key === last.key ? { ...move, effect: "look" } : move));
}
