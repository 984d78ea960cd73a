import * as z from "zod";
import { jsonReply } from "../json-reply.ts";

const claim = z.object({
  subject: z.string(),
  attribute: z.string(),
  value: z.union([z.string(), z.number().transform(String)]),
});
const words = z.string().catch("");
/** A model may give a number as text, or as a list of one. */
const number = z
  .preprocess((given) => (given === null ? 0 : [given].flat()[0]), z.coerce.number().int())
  .optional()
  .catch(undefined);
const lesson = z.object({
  problem: words,
  problemZh: words,
  cause: words,
  confirm: number,
  expect: words,
  // What is no list of numbers names no statement.
  fix: z.array(z.coerce.number().int()).catch(({ value }) => (value ? [0] : [])),
  check: number,
  checkShows: words,
  checkLacks: words,
  slots: z.array(z.object({ name: words, value: z.coerce.string() })).catch([]),
  note: words,
  host: words,
  facts: z.array(claim.nullable().catch(null)).catch([]),
  repeats: words,
});

export type ModelLesson = z.output<typeof lesson>;

export function readLesson(reply: string): ModelLesson | undefined {
  return jsonReply(reply, (found) =>
    ["problem", "cause", "fix", "note"].some((field) => field in found) ? lesson.parse(found) : undefined,
  );
}
