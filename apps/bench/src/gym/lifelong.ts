import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, parseInput } from "@evolver/core";
import * as z from "zod";
import { readJsonLines } from "../json-files.ts";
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

function toTask(json: unknown, where: string): Task {
  const { id, query, setup, check, solution } = parseInput(rowSchema, json, `task at ${where}`);
  return {
    id: `lifelong-${id}`,
    query,
    site: "lifelong",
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
  const tasks = readJsonLines(path, toTask);
  if (tasks.length === 0) throw new EvolverError("invalid_input", `${path} holds no tasks.`);
  return tasks;
}
