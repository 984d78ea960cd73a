import * as z from "zod";
import { reasonCodes } from "./replies.ts";
import { name } from "./requests.ts";

export const undoRequest = z.strictObject({
  digest: name
    .optional()
    .describe("That of the plan which was shown. If the plan has changed since, it is a conflict."),
});

const file = z.object({
  host: z.string(),
  path: z.string(),
  action: z.enum(["restore", "remove", "none", "refuse"]).describe("`none`: it is as it was before the run."),
  sudo: z.boolean().optional(),
  diff: z.string().optional().describe("For `restore` and `remove`: from the file's present text, redacted."),
  undone: z.boolean().optional(),
  reason: z.string().optional().describe("Why it is left as it is."),
  reasonCodes,
});

export const undoPlan = z.object({
  files: z.array(file),
  commands: z
    .array(z.object({ hosts: z.array(z.string()), command: z.string() }))
    .describe("These ran too and may have changed something. They cannot be taken back."),
  digest: z.string(),
});

export const undoReport = undoPlan.pick({ files: true });

export type UndoPlan = z.output<typeof undoPlan>;
