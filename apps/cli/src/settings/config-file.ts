import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@evolver/core";
import { UsageError } from "../program/usage-error.ts";
import { configFolder, resolvePath } from "./folders.ts";

const NAMES = ["config.mjs", "config.js", "config.ts", "config.mts", "config.json"];

/** The file that was named, or else the one in the user's config folder. The current folder is never searched. */
export function findConfig(named: string | undefined): string | undefined {
  if (named === "none") return undefined;
  if (named !== undefined) {
    const path = resolvePath(".", named);
    if (!existsSync(path)) throw new UsageError(`There is no configuration file at ${path}.`);
    return path;
  }
  const found = NAMES.map((name) => join(configFolder(), name)).filter(existsSync);
  if (found.length > 1) throw new UsageError(`Keep one configuration file, not both ${found.join(" and ")}.`);
  return found[0];
}

/** A module's exports. A JSON file is its own default export. */
export async function readConfig(path: string): Promise<Record<string, unknown>> {
  const extension = extname(path).toLowerCase();
  try {
    if (extension === ".json") return { default: JSON.parse(new TextDecoder().decode(await readFile(path))) };
    if (extension === ".mjs") return await import(pathToFileURL(path).href);
    // Node 20 reads no TypeScript, and a ".js" file outside a package may be of either module system.
    const { createJiti } = await import("jiti");
    const exported = await createJiti(path, { fsCache: false, interopDefault: false }).import<object>(path);
    return { ...exported };
  } catch (error) {
    // A JSON syntax error quotes the text around it, which may hold a key.
    const reason = messageOf(error).replace(/, (?:\.\.\.)?".*" ?(?:\.\.\.)? is not valid JSON$/s, "");
    const hint =
      extension === ".json" && error instanceof SyntaxError ? ". JSON has no comments or trailing commas." : "";
    throw new UsageError(`Cannot load the configuration ${path}: ${reason}${hint}`, { cause: error });
  }
}
