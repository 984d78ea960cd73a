import { EvolverError, isEvolverError, messageOf, parseInput } from "@evolver/core";
import type * as z from "zod";
import type { Context } from "./context.ts";
import { decodeUtf8 } from "./utf8.ts";

const LONGEST_LINE = 4_000_000;
const NEWLINE = 10;

/**
 * Answers each JSON line of standard input on one line, as it arrives. A request that fails is answered with
 * `{"error": {code, message}}`, and makes the exit code 1. A blank line is no request.
 */
export async function answerJsonLines<T extends z.ZodType>(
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

function parseLine(line: Buffer | undefined): unknown {
  if (line === undefined) throw new EvolverError("limit_exceeded", `A request has at most ${LONGEST_LINE} bytes.`);
  try {
    const text = decodeUtf8(line).trim();
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new EvolverError("invalid_input", "Invalid request: give one object of UTF-8 JSON a line.");
  }
}

/** Unlike `readline`, it never holds more than the limit: a longer line is yielded as `undefined`. */
async function* inputLines(): AsyncIterable<Buffer | undefined> {
  let line: Buffer | undefined = Buffer.alloc(0);
  const append = (bytes: Buffer): Buffer | undefined =>
    line && line.length + bytes.length <= LONGEST_LINE ? Buffer.concat([line, bytes]) : undefined;
  for await (let chunk of process.stdin as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield append(chunk.subarray(0, end));
      line = Buffer.alloc(0);
      chunk = chunk.subarray(end + 1);
    }
    line = append(chunk);
  }
  yield line;
}
