import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of a program that a suite needs, for `describe.skipIf(!path)`. When it is absent, a line says how to
 * install it. In CI that is a failure.
 */
export function needs(program: string, install: string, alsoIn: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...alsoIn];
  const path = folders.map((folder) => join(folder, program)).find(isExecutable);
  if (!path) skipped(`${program} is not installed`, install);
  return path;
}

/** Announces that a suite is left out. In CI that is a failure. */
export function skipped(why: string, remedy: string): void {
  if (process.env.CI) throw new Error(`${why}, and CI skips no suite. To mend it: ${remedy}`);
  process.stderr.write(`Skipping a suite: ${why}. To run it: ${remedy}\n`);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
