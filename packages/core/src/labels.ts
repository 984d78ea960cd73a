import * as z from "zod";

const MAX_LABELS = 32;
const MAX_LENGTH = 256;

/** What kind of place a task is in, such as `{ role: "web" }`. What is learned about the label `user` is private. */
export type Labels = Record<string, string>;

/** Names are in lower case. A number or boolean is taken as text, and an absent or empty value as no label. */
export const labelsSchema = z
  .record(
    z.string().trim().toLowerCase().min(1).max(MAX_LENGTH),
    z.union([z.string().trim().max(MAX_LENGTH), z.number(), z.boolean()]).nullish(),
  )
  .refine((labels) => Object.keys(labels).length <= MAX_LABELS, `has more than ${MAX_LABELS} labels`)
  .transform(
    (labels): Labels =>
      Object.fromEntries(
        Object.entries(labels).flatMap(([name, value]) => ((value ?? "") === "" ? [] : [[name, `${value}`]])),
      ),
  );
