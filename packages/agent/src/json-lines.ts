import { type FileHandle, open } from "node:fs/promises";
import { dirname } from "node:path";
import { EvolverError, messageOf, parseInput } from "@evolver/core";
import { makeFolder } from "@evolver/core/folder";
import type * as z from "zod";

/** Resolves once the line is on disk, in a file that only its owner can read. Processes may share the file. */
export async function appendLine(path: string, value: object): Promise<void> {
  try {
    makeFolder(dirname(path));
    const file = await open(path, "a+", 0o600);
    try {
      const stats = await file.stat();
      if (stats.isFile() && stats.mode & 0o077) await file.chmod(0o600);
      const line = Buffer.from(`${(await endsMidLine(file, stats.size)) ? "\n" : ""}${JSON.stringify(value)}\n`);
      const { bytesWritten } = await file.write(line);
      if (bytesWritten < line.length) throw new Error("the disk is full");
      if (stats.isFile()) await file.datasync();
    } finally {
      await file.close();
    }
  } catch (cause) {
    throw new EvolverError("store_unavailable", `Cannot write ${path}: ${messageOf(cause)}`, { cause });
  }
}

async function endsMidLine(file: FileHandle, size: number): Promise<boolean> {
  return size > 0 && (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer[0] !== 0x0a;
}

/** A file that does not exist has no lines. A line that does not fit the schema goes to `onProblem`. */
export async function* readLines<T extends z.ZodType>(
  path: string,
  schema: T,
  onProblem: (message: string) => void,
): AsyncGenerator<z.output<T>> {
  let number = 0;
  for await (const line of linesOf(path)) {
    number++;
    if (!line.trim()) continue;
    let value: z.output<T>;
    try {
      value = parseInput(schema, JSON.parse(line.trim()), "entry");
    } catch (error) {
      onProblem(`${path}:${number}: ${error instanceof SyntaxError ? "not a line of UTF-8 JSON" : messageOf(error)}`);
      continue;
    }
    yield value;
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    yield* file.readLines();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return;
    throw new EvolverError("store_unavailable", `Cannot read ${path}: ${messageOf(cause)}`, { cause });
  } finally {
    await file?.close();
  }
}
