import { episodeSchema } from "@evolver/core";
import { recordLineSchema } from "@evolver/memory";
import * as z from "zod";
import { contributionSchema } from "../../api/contribution.ts";
import { soulContentSchema } from "../../soul/editing.ts";
import { isLoose } from "../../transcripts/loose.ts";

const TIME_FIELDS = new Set(["at", "createdAt", "updatedAt", "confirmedAt", "seenAt", "learnedAt"]);
/** These hold other programs' data, in which a field may have one of those names by chance. */
const FOREIGN_FIELDS = new Set(["episode", "frontMatter"]);
/** The deepest time is `history[].record.evidence.recent[].at`. */
const DEPTH = 7;

/**
 * A line of an export with its times as they are stored, from any spelling that an episode's time may have. Stored
 * times are compared as text, so there must be one spelling. What is no time is left for the schema to name.
 */
function withStoredTimes(value: unknown, depth: number = DEPTH): unknown {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withStoredTimes(item, depth - 1));
  if (!isLoose(value)) return value;
  const fields = Object.entries(value).map(([name, child]) => {
    if (TIME_FIELDS.has(name)) return [name, episodeSchema.shape.startedAt.safeParse(child).data ?? child];
    return [name, FOREIGN_FIELDS.has(name) ? child : withStoredTimes(child, depth - 1)];
  });
  return Object.fromEntries(fields);
}

export const EXPORT_VERSION = 5;

const id = z.string().regex(/^[a-z]{1,16}-[0-9a-z]{6,32}$/);
const text = z.string().max(2_000);
const time = z.iso.datetime();
const count = z.number().int().nonnegative();

export const headerSchema = z.object({ evolver: z.literal("export"), version: z.number() });

const storedLine = z.discriminatedUnion("type", [
  ...recordLineSchema.options,
  z.object({ type: z.literal("edge"), situation: text, action: text, changes: z.boolean() }),
  z.object({ type: z.literal("use"), of: z.enum(["tool", "program"]), name: text }),
  z.object({
    type: z.literal("episode"),
    id: z.string().min(1).max(256),
    at: time,
    /** Absent when it is not learned yet. */
    entry: contributionSchema.optional(),
    /** Absent once pruned. */
    episode: episodeSchema.optional(),
    learned: z
      .object({
        summary: text,
        changes: z.array(
          z.object({ id, kind: text, change: z.enum(["created", "updated", "confirmed", "blamed", "proposed"]) }),
        ),
        usage: z.object({ inputTokens: count, outputTokens: count }),
      })
      .optional(),
  }),
  z.object({ type: z.literal("soul"), creed: soulContentSchema }),
  /** The last line, by which a cut-off file is known. */
  z.object({ type: z.literal("end") }),
]);

/** After the header. What an episode counts toward always stands before the episode. */
export const lineSchema = z.preprocess((line) => withStoredTimes(line), storedLine);

export type Line = z.output<typeof lineSchema>;
export type LineOf<T extends Line["type"]> = Extract<Line, { type: T }>;
