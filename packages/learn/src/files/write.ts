import { randomUUID } from "node:crypto";
import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { EvolverError } from "@evolver/core";
import { makeFolder } from "@evolver/core/folder";
import type { Evolver } from "../api/evolver.ts";
import { causeOf } from "./problem.ts";

/**
 * Writes a scope's whole memory as JSON Lines, readable by its owner alone. A failure leaves any older file as it was.
 */
export async function exportFile(evolver: Evolver, path: string): Promise<{ lines: number }> {
  let lines = 0;
  async function* chunks(): AsyncGenerator<string> {
    let chunk = "";
    for await (const value of evolver.export()) {
      lines++;
      chunk += `${JSON.stringify(value)}\n`;
      if (chunk.length < 65_536) continue;
      yield chunk;
      chunk = "";
    }
    yield chunk;
  }
  await replaceFile(path, chunks(), { flush: true });
  return { lines };
}

/** Replaces a file atomically, with mode 600. A link is followed. A pipe or a device is written to directly. */
export async function replaceFile(
  path: string,
  content: string | AsyncIterable<string>,
  { flush = false } = {},
): Promise<void> {
  await writing(path, async () => {
    if ((await stat(path).catch(() => undefined))?.isFile() === false) return writeFile(path, content);
    const target = await realpath(path).catch(() => path);
    makeFolder(dirname(target));
    const temporary = join(dirname(target), `.evolver-${randomUUID()}.tmp`);
    try {
      await writeFile(temporary, content, { mode: 0o600, flag: "wx", flush });
      await rename(temporary, target);
    } catch (error) {
      await rm(temporary, { force: true });
      throw error;
    }
  });
}

export async function writing(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw new EvolverError("invalid_input", `Cannot write ${path}: ${causeOf(error)}.`, { cause: error });
  }
}
