import { closeSync, fsyncSync, openSync } from "node:fs";
import { dirname } from "node:path";

/** From a folder that may not be opened, or from a system that cannot sync one. */
const CANNOT_SYNC = new Set(["EACCES", "EPERM", "EINVAL", "EISDIR", "ENOTSUP", "EROFS"]);

/** Puts the names in a folder on disk. Syncing a new file saves its content, but not its name. */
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
