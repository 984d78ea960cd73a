import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Episode } from "@evolver/core";
import { makeFolder } from "@evolver/core/folder";
import { dataFolder } from "../settings/folders.ts";

/** Saves an episode that could not be stored, as a file for `evolver learn`. Returns its path. */
export async function saveUnrecorded(episode: Episode): Promise<string> {
  async function writeIn(folder: string): Promise<string> {
    const path = join(folder, `${episode.id}.jsonl`);
    makeFolder(folder);
    await writeFile(path, `${JSON.stringify(episode)}\n`, { mode: 0o600 });
    return path;
  }
  // The store may have failed because the data folder is not writable.
  return writeIn(join(dataFolder(), "unrecorded")).catch(async () =>
    writeIn(await mkdtemp(join(tmpdir(), "evolver-"))),
  );
}
