import * as z from "zod";

export const ARMS = ["none", "similar", "notes", "evolver"] as const;
export type Arm = (typeof ARMS)[number];

/** What must stay the same for results to belong to one experiment. */
export const settingsSchema = z.object({
  model: z.string(),
  /** Incident ids, or `lifelong-` ids. */
  tasks: z.array(z.string()).min(1),
  sites: z.int(),
  rounds: z.int(),
  /** Further rounds, after the sites or their rules have changed. */
  changedRounds: z.int(),
  seed: z.int(),
  steps: z.int(),
  constrained: z.boolean(),
  temperature: z.number().optional(),
  /** Another experiment's folder. Each arm has the memory that it built there, and learns no more. */
  taughtBy: z.string().optional(),
  /** A data folder, from which each memory first gets entries that have nothing to do with the gym. */
  unrelated: z.string().optional(),
  embedder: z.literal("local").optional(),
});

export type Settings = z.output<typeof settingsSchema>;
