import { EvolverError, isEvolverError, messageOf, parseInput } from "@evolver/core";
import type * as z from "zod";
import type { Context } from "./context.ts";
import { utf8 } from "./utf8.ts";

const LONGEST_LINE = 4_000_000;

/**
 * Answers each JSON line of standard input on one line, as it arrives. A request that fails is answered with
 * `{"error": {code, message}}`, and makes the exit code 1. A blank line is no request.
 */
export async function answerLines<T extends z.ZodType>(
  { out, exitWith }: Context,
  schema: T,
  answer: (request: z.output<T>) => unknown,
): Promise<void> {
  let number = 0;
  for await (const line of inputLines()) {
    number++;
    try {
      const request = parseLine(line);
      if (request !== undefined) out.data(await answer(parseInput(schema, request, "request")));
    } catch (error) {
      out.data({ error: { code: isEvolverError(error) ? error.code : "unexpected", message: messageOf(error) } });
      out.error(`line ${number}: ${messageOf(error)}`);
      exitWith(1);
    }
  }
}

function parseLine(line: string | undefined): unknown {
  if (line === undefined) throw new EvolverError("limit_exceeded", `A request has at most ${LONGEST_LINE} bytes.`);
  try {
    const text = utf8(Buffer.from(line, "latin1")).trim();
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new EvolverError("invalid_input", "Invalid request: give one object of UTF-8 JSON a line.");
  }
}

/**
 * Each line's bytes, one a character, so that a line that is not UTF-8 fails alone. Unlike readline, it never holds
 * more than the limit: a longer line comes as `undefined`.
 */
async function* inputLines(): AsyncIterable<string | undefined> {
  let held: string | undefined = "";
  for await (const chunk of process.stdin.setEncoding("latin1")) {
    for (const [index, piece] of (chunk as string).split("\n").entries()) {
      if (index > 0) {
        yield held;
        held = "";
      }
      held = held === undefined || held.length + piece.length > LONGEST_LINE ? undefined : `${held}${piece}`;
    }
  }
  yield held;
}
