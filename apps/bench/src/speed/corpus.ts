import { join } from "node:path";
import { EvolverError } from "@evolver/core";
import { readJsonLines } from "../json-files.ts";

export interface Task {
  text: string;
  command: string;
  /** The two halves of a text that was put together. */
  parts?: [string, string];
}

interface Line {
  query: string;
  steps?: { input: { command: string } }[];
}

/**
 * NL2Bash's described commands, continued to any length. Each further task is the first half of one description and
 * the second half of another, which keeps the words and lengths real and the texts distinct. A longer corpus starts
 * with the shorter one.
 */
export function readTasks(data: string, count: number): Task[] {
  const real = readJsonLines<Line>(join(data, "nl2bash/episodes.jsonl")).map(({ query, steps }) => ({
    text: query,
    command: steps?.[0]?.input.command ?? "true",
  }));
  const tasks = new Map<string, Task>(real.slice(0, count).map((task) => [task.text, task]));
  for (let n = 0; tasks.size < count; n++) {
    if (n >= real.length ** 2) throw new EvolverError("invalid_input", `${data} has too few tasks to make ${count}.`);
    const round = Math.floor(n / real.length) + 1;
    const [first, second] = [real[n % real.length] as Task, real[(n * 7919 + round * 613) % real.length] as Task];
    const parts: Task["parts"] = [halves(first.text)[0], halves(second.text)[1]];
    const text = parts.filter(Boolean).join(" ");
    if (!tasks.has(text)) tasks.set(text, { text, parts, command: `${first.command} > ${nameOf(round)}.txt` });
  }
  return [...tasks.values()];
}

/** Second descriptions of the same commands, written by other people. */
export function readQueries(data: string): string[] {
  return readJsonLines<Line>(join(data, "nl2bash/queries.jsonl")).map(({ query }) => query);
}

function halves(text: string): [string, string] {
  const words = text.split(" ");
  const middle = Math.ceil(words.length / 2);
  return [words.slice(0, middle).join(" "), words.slice(middle).join(" ")];
}

/** Letters alone, since the learner would take a number for a value that changes, and merge the lessons. */
export function nameOf(round: number): string {
  return `out${String(round).replace(/\d/g, (digit) => String.fromCharCode(97 + Number(digit)))}`;
}
