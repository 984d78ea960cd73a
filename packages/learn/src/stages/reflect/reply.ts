import * as z from "zod";

const MAX_REPLY = 20_000;
const MAX_STARTS = 20;

const claim = z.object({
  subject: z.string(),
  attribute: z.string(),
  value: z.union([z.string(), z.number().transform(String)]),
});
const reflection = z.object({
  lesson: z.string(),
  facts: z.array(claim.nullable().catch(null)).catch([]),
});

export type ModelReflection = z.output<typeof reflection>;

/** Finds the answer in prose, in a fence or after think tags. undefined when it is absent or cut off. */
export function readReflection(reply: string): ModelReflection | undefined {
  const text = reply.replace(/^[\s\S]*?<\/think(?:ing)?>/, "").slice(0, MAX_REPLY);
  if (/^\s*<think/.test(text)) return undefined;
  for (const { index } of [...text.matchAll(/\{\s*"/g)].slice(0, MAX_STARTS)) {
    try {
      return reflection.parse(JSON.parse(objectAt(text, index)));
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
