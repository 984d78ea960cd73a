import { existsSync } from "node:fs";
import { mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { makeFolder } from "@evolver/core/folder";

export function cacheRoot(given?: string): string {
  if (given) return resolve(given);
  const base = process.env.XDG_CACHE_HOME ?? "";
  return join(isAbsolute(base) ? base : join(homedir(), ".cache"), "evolver");
}

/**
 * Creates `folder` unless it exists. It is filled under a temporary name and then renamed, so a killed process never
 * leaves it half full. If several processes race, the first to finish wins.
 */
export async function createFolderAtomically(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  const parent = dirname(folder);
  const prefix = `${basename(folder)}.partial-`;
  makeFolder(parent);
  const draft = await mkdtemp(join(parent, prefix));
  try {
    await fill(draft);
    await rename(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    // Once the folder exists no draft can take its place, so those of other processes, alive or dead, may go too.
    const names = existsSync(folder) ? await readdir(parent) : [basename(draft)];
    const drafts = names.filter((name) => name.startsWith(prefix));
    await Promise.allSettled(drafts.map((name) => rm(join(parent, name), { recursive: true, force: true })));
  }
}
