import * as z from "zod";

const MAX_REPLY = 20_000;
const MAX_STARTS = 20;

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

/** Finds the answer in prose, in a fence or after think tags. undefined when it is absent or cut off. */
export function readLesson(reply: string): ModelLesson | undefined {
  const text = reply.replace(/^[\s\S]*?<\/think(?:ing)?>/, "").slice(0, MAX_REPLY);
  if (/^\s*<think/.test(text)) return undefined;
  for (const { index } of [...text.matchAll(/\{\s*"/g)].slice(0, MAX_STARTS)) {
    try {
      const found = JSON.parse(objectAt(text, index));
      if (["problem", "cause", "fix", "note"].some((field) => field in found)) return lesson.parse(found);
    } catch {
      // Braces in prose, or an inner object: a later one may still be the answer.
    }
  }
  return undefined;
}

function objectAt(text: string, start: number): string {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return text.slice(start, start + index + 1);
  }
  return "";
}
