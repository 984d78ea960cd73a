import { clipMiddle, mapStrings } from "@evolver/core";
import type { RunEntry } from "../../contract/runs.ts";
import { isStreamed, LIVE_CHARACTERS } from "../event-log.ts";

const LONGEST_TEXT = 100_000;
const WHOLE_CHARACTERS = 8_000_000;
/** What is kept of each text once a run has used up `WHOLE_CHARACTERS`. */
const SHORT_TEXT = 500;

/** Returns a function that takes a run's entries in order, in any number of calls, and cuts them to what is stored. */
export function sizeLimit(): (entries: RunEntry[]) => RunEntry[] {
  let streamed = 0;
  let whole = 0;
  return (entries) =>
    entries.flatMap((entry) => {
      if (isStreamed(entry.event)) {
        streamed += JSON.stringify(entry).length;
        return streamed > LIVE_CHARACTERS ? [] : entry;
      }
      const longest = whole > WHOLE_CHARACTERS && entry.event.type !== "run-end" ? SHORT_TEXT : LONGEST_TEXT;
      const cut = mapStrings(entry, (text) => clipMiddle(text, longest));
      whole += JSON.stringify(cut).length;
      return cut;
    });
}
