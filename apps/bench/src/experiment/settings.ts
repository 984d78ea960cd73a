import * as z from "zod";

export const ARMS = ["none", "recent", "similar", "evolver"] as const;
export type Arm = (typeof ARMS)[number];

/** What must stay the same for results to belong to one experiment. */
export const settingsSchema = z.object({
  model: z.string(),
  /** Incident ids, or `lifelong-` ids. */
  tasks: z.array(z.string()).min(1),
  sites: z.int(),
  rounds: z.int(),
  /** Further rounds, after the sites have changed. */
  changedRounds: z.int(),
  seed: z.int(),
  steps: z.int(),
  /** Every memory starts from the same reference runs. */
  primed: z.boolean(),
  constrained: z.boolean(),
  temperature: z.number().optional(),
  learnWithModel: z.boolean(),
  embedder: z.literal("local").optional(),
});

export type Settings = z.output<typeof settingsSchema>;
