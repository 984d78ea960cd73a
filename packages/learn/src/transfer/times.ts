import { episodeSchema } from "@evolver/core";
import { isLoose } from "../transcripts/loose.ts";

const TIME_FIELDS = new Set(["at", "createdAt", "updatedAt", "confirmedAt", "seenAt", "learnedAt"]);
/** These hold other programs' data, in which a field may have one of those names by chance. */
const FOREIGN_FIELDS = new Set(["episode", "frontMatter"]);
/** The deepest time is `history[].record.evidence.recent[].at`. */
const DEPTH = 7;

/**
 * A line of an export with its times as they are stored, from any spelling that an episode's time may have. Stored
 * times are compared as text, so there must be one spelling. What is no time is left for the schema to name.
 */
export function withStoredTimes(value: unknown, depth: number = DEPTH): unknown {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withStoredTimes(item, depth - 1));
  if (!isLoose(value)) return value;
  const fields = Object.entries(value).map(([name, child]) => {
    if (TIME_FIELDS.has(name)) return [name, episodeSchema.shape.startedAt.safeParse(child).data ?? child];
    return [name, FOREIGN_FIELDS.has(name) ? child : withStoredTimes(child, depth - 1)];
  });
  return Object.fromEntries(fields);
}
