import * as z from "zod";

const count = z.int().nonnegative();

export const skillFile = z.object({ name: z.string(), text: z.string().describe("Its SKILL.md.") });

export const fileReport = z.object({
  formats: z.array(z.string()).describe("What the file was taken for, such as export, runbook or skill."),
  records: count.describe("Records that were new here, or gained something."),
  episodes: count,
  skipped: count.describe("What was known already, or is forgotten here."),
  kept: count.describe("Records that stay as they were though the file says otherwise. `replace` takes the file's."),
  problems: count,
  firstProblems: z.array(z.object({ line: count.optional(), field: z.string().optional(), message: z.string() })),
});
