import { isDeepStrictEqual } from "node:util";

const LONGEST_CYCLE = 8;

/** How many times in a row the last `length` steps occur at the end of the history. */
function rounds(history: unknown[], length: number): number {
  let matched = 0;
  while (
    matched + length < history.length &&
    isDeepStrictEqual(history.at(-1 - matched), history.at(-1 - matched - length))
  ) {
    matched++;
  }
  return 1 + Math.floor(matched / length);
}

/**
 * Each item is a call with its result, so polling that sees progress is no loop. One call may be retried once, with
 * a hint. A longer cycle is a loop as soon as it has gone round twice.
 */
export function repetitionIn(history: unknown[]): "loop" | "repeat" | undefined {
  for (let length = 2; length <= LONGEST_CYCLE; length++) if (rounds(history, length) > 1) return "loop";
  const same = rounds(history, 1);
  if (same > 2) return "loop";
  return same > 1 ? "repeat" : undefined;
}
