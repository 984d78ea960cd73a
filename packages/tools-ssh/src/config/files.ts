import { createReadStream } from "node:fs";
import { homedir } from "node:os";
import { buffer } from "node:stream/consumers";
import { EvolverError, messageOf } from "@evolver/core";

const MAX_BYTES = 64 * 1024 * 1024;

/** The text of a configuration, key or known_hosts file, or undefined when there is none. */
export async function readSshFile(path: string): Promise<string | undefined> {
  let bytes: Buffer;
  try {
    bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw new EvolverError("invalid_config", `Cannot read ${path}: ${messageOf(error)}`, { cause: error });
  }
  if (bytes.length > MAX_BYTES) throw new EvolverError("limit_exceeded", `${path} is larger than 64 MiB.`);
  if (bytes.includes(0))
    throw new EvolverError("invalid_config", `${path} is binary or UTF-16. Save it as UTF-8 text.`);
  return new TextDecoder().decode(bytes);
}

export function expandHome(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => homedir());
}
