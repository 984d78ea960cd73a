import { isDeepStrictEqual } from "node:util";

const LONGEST_CYCLE = 8;

/** How many times in a row the last `length` steps occur at the end of the history. */
function countRepeats(history: unknown[], length: number): number {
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
 * Detects a model going in circles. Each item is a call with its result, so polling whose output changes does not
 * count. The same item twice in a row is a "repeat". Three times, or a longer cycle twice, is a "loop".
 */
export function detectRepetition(history: unknown[]): "loop" | "repeat" | undefined {
  for (let length = 2; length <= LONGEST_CYCLE; length++) if (countRepeats(history, length) > 1) return "loop";
  const same = countRepeats(history, 1);
  if (same > 2) return "loop";
  return same > 1 ? "repeat" : undefined;
}
