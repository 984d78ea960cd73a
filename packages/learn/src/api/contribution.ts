import * as z from "zod";

const count = z.number().int().nonnegative();
const hash = z.string().regex(/^[a-z0-9-]{1,48}$/);
const name = z.string().max(256);
const result = {
  ok: z.boolean().nullable(),
  /** It took the run's outcome, and changes when that is corrected. */
  follows: z.boolean(),
};

export const contributionSchema = z.object({
  id: name,
  at: z.iso.datetime(),
  /** Its place in the order of recording. */
  order: z.string().max(32),
  learnedAt: z.iso.datetime(),
  /** Rises with each correction of the outcome, and each relearning. */
  revision: count,
  outcome: z.object({
    status: z.enum(["success", "failure", "unknown"]),
    source: z.enum(["user", "verifier", "heuristic", "model"]),
  }),
  type: name,
  channel: name,
  labels: z.record(name, name).optional(),
  arm: z.enum(["shown", "withheld"]).optional(),
  steps: count,
  tokens: count,
  learningTokens: count,
  efficiency: z.number().optional(),
  /** `fix` tells which commands the record had, since a person may correct them later. */
  trials: z.array(
    z.object({
      record: hash,
      fix: hash.optional(),
      host: name.optional(),
      values: z.string().max(1_000).optional(),
      ...result,
    }),
  ),
  edges: z.array(z.object({ id: hash, ...result })),
  uses: z.array(z.object({ id: hash, successes: count, failures: count })),
});

/**
 * All that one episode adds to any count, by ids and without its text. Counts change only by adding or removing
 * a contribution, which is what lets feedback and imports count exactly once.
 */
export type EpisodeContribution = z.infer<typeof contributionSchema>;
