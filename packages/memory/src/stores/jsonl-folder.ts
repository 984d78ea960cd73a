import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { makeFolder, syncFolder, syncPath } from "@evolver/core/folder";
import { DocTable } from "./doc-table.ts";
import { encodeEntry, FORMAT, VERSION } from "./jsonl-format.ts";
import { Log } from "./jsonl-log.ts";
import { toDoc } from "./row.ts";

const FILE_NAME = /^store-(\d+)\.jsonl(\..+\.tmp)?$/;

/** Opens the highest generation, which is the only live one. Creates the first if there is none. */
export function openNewest(folder: string): Log {
  makeFolder(folder);
  for (;;) {
    const generation = newest(folder);
    if (generation === 0) {
      syncPath(dirname(folder));
      publish(folder, 1, new DocTable());
      continue;
    }
    // Whoever published it may have died before its name was on disk.
    syncFolder(folder);
    const path = pathOf(folder, generation);
    let file: number;
    try {
      file = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_APPEND);
    } catch (error) {
      if (newest(folder) === generation) throw error;
      continue;
    }
    // A slow compactor can bring back a generation that has been replaced, so look again.
    if (newest(folder) === generation) return new Log(path, file, generation);
    fs.closeSync(file);
  }
}

export function isReplaced(folder: string, log: Log): boolean {
  return newest(folder) > log.generation;
}

/** Writes what follows a sealed log. Any process may: all would write the same, and the first one wins. */
export function succeed(folder: string, sealed: Log): void {
  if (!isReplaced(folder, sealed)) publish(folder, sealed.generation + 1, sealed.table);
  const live = newest(folder);
  // The new name must be on disk before the old log goes, and the removal before its text counts as erased.
  syncFolder(folder);
  for (const { name, generation, draft } of filesIn(folder)) {
    if (generation < live || (draft && generation === live)) fs.rmSync(join(folder, name), { force: true });
  }
  syncFolder(folder);
}

function publish(folder: string, generation: number, table: DocTable): void {
  const path = pathOf(folder, generation);
  const draft = `${path}.${randomUUID()}.tmp`;
  const file = fs.openSync(draft, "wx", 0o600);
  try {
    // A draft made after that generation appeared escapes the clean-up, and would bring back text erased since.
    if (newest(folder) >= generation) return;
    fs.writeFileSync(file, JSON.stringify({ format: FORMAT, version: VERSION, carried: table.size }));
    let seen = 0;
    for (const row of table.rows()) {
      fs.writeFileSync(file, encodeEntry({ seen: seen++, writes: [{ key: row.key, expect: null, doc: toDoc(row) }] }));
    }
    fs.fsyncSync(file);
    // Unlike a rename, a link never replaces a file that others already append to.
    fs.linkSync(draft, path);
  } catch (error) {
    if (newest(folder) < generation) throw error;
  } finally {
    fs.closeSync(file);
    fs.rmSync(draft, { force: true });
  }
}

function newest(folder: string): number {
  return Math.max(0, ...filesIn(folder).map(({ generation, draft }) => (draft ? 0 : generation)));
}

function filesIn(folder: string): { name: string; generation: number; draft: boolean }[] {
  return fs.readdirSync(folder).flatMap((name) => {
    const match = FILE_NAME.exec(name);
    return match ? [{ name, generation: Number(match[1]), draft: match[2] !== undefined }] : [];
  });
}

function pathOf(folder: string, generation: number): string {
  return join(folder, `store-${generation}.jsonl`);
}
