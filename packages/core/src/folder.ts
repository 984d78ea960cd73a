import { closeSync, existsSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Makes a folder and its missing parents, for their owner alone. Node's own `recursive` option never returns where a
 * parent exists but takes no entries, as under /proc.
 */
export function makeFolder(path: string): void {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) makeFolder(parent);
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** Error codes that mean the folder may not be opened, or the system cannot sync folders. They are ignored. */
const CANNOT_SYNC = new Set(["EACCES", "EPERM", "EINVAL", "EISDIR", "ENOTSUP", "EROFS"]);

/** Flushes a folder's list of names to disk. Syncing a new file saves its content, but not its name. */
export function syncFolder(folder: string): void {
  try {
    const handle = openSync(folder, "r");
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  } catch (error) {
    if (!CANNOT_SYNC.has((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

/** Syncs a folder and all above it, any of which may be new. */
export function syncPath(folder: string): void {
  syncFolder(folder);
  if (dirname(folder) !== folder) syncPath(dirname(folder));
}
