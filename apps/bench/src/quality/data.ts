import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, messageOf } from "@evolver/core";

/** The values of a JSON Lines file in the data folder. */
export function rowsOf<Row>(folder: string, file: string): Row[] {
  const path = join(folder, file);
  try {
    const lines = new TextDecoder().decode(readFileSync(path)).split("\n");
    return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
  } catch (cause) {
    throw new EvolverError("invalid_input", `Cannot read ${path}: ${messageOf(cause)}`, { cause });
  }
}
