import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, messageOf, parseInput } from "@evolver/core";
import * as z from "zod";
import type { Task } from "./task.ts";

const MAX_BYTES = 64 << 20;
/** Relative paths and ~ must mean what they mean to someone who logs in. */
const AT_HOME = "export HOME=/root; cd\n";

const rowSchema = z.object({
  id: z.union([z.string(), z.number()]),
  query: z.string().trim().min(1),
  setup: z.string().nullish(),
  check: z.string().trim().min(1),
  solution: z.string().trim().min(1),
});

function toTask(line: string, where: string): Task {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    throw new EvolverError("invalid_input", `${where} is not a line of JSON in UTF-8: ${messageOf(error)}`);
  }
  const { id, query, setup, check, solution } = parseInput(rowSchema, json, `task at ${where}`);
  return {
    id: `lifelong-${id}`,
    query,
    host: { name: "lifelong", setup: `${AT_HOME}${setup ?? ""}` },
    cured: `${AT_HOME}${check}`,
    keep: "",
    reference: [solution],
  };
}

/** LifelongAgentBench's OS tasks, from their file, its folder, or a data folder that holds `lifelong-os`. */
export function readLifelong(source: string): Task[] {
  const path = [join(source, "lifelong-os/tasks.jsonl"), join(source, "tasks.jsonl"), source].find(
    (candidate) => existsSync(candidate) && statSync(candidate).isFile(),
  );
  if (!path) throw new EvolverError("not_found", `There is no tasks.jsonl in ${source}.`);
  if (statSync(path).size > MAX_BYTES) throw new EvolverError("limit_exceeded", `${path} is larger than 64 MB.`);
  const tasks = new TextDecoder()
    .decode(readFileSync(path))
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [toTask(line, `${path}:${index + 1}`)] : []));
  if (tasks.length === 0) throw new EvolverError("invalid_input", `${path} holds no tasks.`);
  return tasks;
}
