import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { EvolverError } from "@evolver/core";
import { ensureImage, gymFolder } from "./sandbox/image.ts";
import type { Task } from "./task.ts";
import { beginTrial, type Trial } from "./trial.ts";

/** A trial that outlives the command that started it. */
export interface DetachedTrial extends Trial {
  /** The name that `gym check` and `gym down` take. */
  instance: string;
  incident: string;
}

export async function startDetached(task: Task): Promise<DetachedTrial> {
  const trial = await beginTrial(ensureImage(), task, { detached: true });
  const detached: DetachedTrial = { instance: basename(trial.host.folder), incident: task.id, ...trial };
  writeFileSync(join(trial.host.folder, "trial.json"), JSON.stringify(detached));
  return detached;
}

export function listDetached(): DetachedTrial[] {
  return (existsSync(gymFolder()) ? readdirSync(gymFolder()) : [])
    .map((name) => join(gymFolder(), name, "trial.json"))
    .filter((path) => existsSync(path))
    .map((path) => JSON.parse(readFileSync(path, "utf8")));
}

/** By instance or incident. The name may be left out while only one host is up. */
export function findDetached(name?: string): DetachedTrial {
  const found = listDetached().filter(({ instance, incident }) => !name || name === instance || name === incident);
  const [first] = found;
  if (!first) throw new EvolverError("not_found", `No host${name ? ` "${name}"` : ""} is up. "gym up" starts one.`);
  if (found.length === 1) return first;
  const names = found.map(({ instance, incident }) => `${instance} (${incident})`);
  throw new EvolverError("invalid_input", `Several hosts are up. Name one of: ${names.join(", ")}`);
}
