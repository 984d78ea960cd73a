import { reasonSchema } from "@evolver/core";
import * as z from "zod";
import { name, runRequest } from "./requests.ts";

export const planRequest = runRequest.pick({ host: true, labels: true }).extend({
  lesson: name.describe("The lesson's id."),
  values: z.record(name, z.string().max(16_384)).optional().describe("By the names of the lesson's slots."),
});

export const applyRequest = planRequest.extend({
  language: runRequest.shape.language,
  digest: name
    .optional()
    .describe("That of the plan which was shown. If the plan has changed since, it is a conflict."),
});

const slots = z.array(z.object({ name: z.string(), examples: z.array(z.string()), look: z.string().optional() }));
const about = {
  id: z.string(),
  problem: z.string(),
  slots: slots.describe("Each needs a value."),
  presets: slots.describe("Each has had only one value, which is used unless another is given."),
};
const unfit = z.array(z.object({ slot: z.string(), reason: reasonSchema }));

export const plan = z.discriminatedUnion("status", [
  z.looseObject({
    ...about,
    status: z.literal("ready"),
    digest: z.string(),
    note: z.string().optional(),
    confirm: z.array(z.string()),
    confirmShows: z.array(z.string()),
    fix: z.string(),
    checks: z.array(z.string()),
    checkShows: z.string().optional(),
    checkLacks: z.string().optional(),
  }),
  z.object({ ...about, status: z.enum(["needs-values", "bad-values"]), message: z.string(), missing: slots, unfit }),
  z.object({ id: z.string(), status: z.literal("refused"), message: z.string(), reason: reasonSchema }),
]);

export type Plan = z.output<typeof plan>;
