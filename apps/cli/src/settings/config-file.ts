import { existsSync, readdirSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { messageOf } from "@evolver/core";
import { UsageError } from "../program/usage-error.ts";
import { decodeUtf8 } from "../program/utf8.ts";
import { configFolder, resolvePath } from "./folders.ts";

const MODULE = /\.[cm]?[jt]s$/i;
const USUAL_NAME = /^config\.([cm]?[jt]s|json)$/i;
/** Unsupported formats. Such a file is loaded anyway, so that the user gets an error and is not silently ignored. */
const MISTAKEN_NAME = /^config\.(ya?ml|toml|ini|json[c5]|json\.txt)$/i;
const FORMATS = "A configuration is a JavaScript or TypeScript module, or JSON without comments or trailing commas.";

/** The path that the user gave, or else the file in their config folder. The current folder is not searched. */
export async function findConfig(named: string | undefined): Promise<string | undefined> {
  if (named === "none") return undefined;
  if (named === undefined) return existsSync(configFolder()) ? configIn(configFolder()) : undefined;
  const path = resolvePath(".", named);
  // After a statSync of a pipe, Node stops following links when it resolves modules.
  const found = existsSync(path) && ((await stat(path)).isDirectory() ? configIn(path) : path);
  if (!found) throw new UsageError(`There is no configuration file at ${path}.`);
  return found;
}

function configIn(folder: string): string | undefined {
  const names = readdirSync(folder);
  const matching = (pattern: RegExp): string[] =>
    names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
  const found = matching(USUAL_NAME);
  if (found.length > 1) throw new UsageError(`Keep one configuration file, not both ${found.join(" and ")}.`);
  return found[0] ?? matching(MISTAKEN_NAME)[0];
}

/** Returns a module's exports. Any other file is parsed as JSON, and returned as `{ default: value }`. */
export async function readConfig(path: string): Promise<Record<string, unknown>> {
  const isModule = MODULE.test(path);
  try {
    const text = decodeUtf8(await readFile(path));
    if (!isModule) return { default: JSON.parse(text) };
    if (extname(path) === ".mjs") return await (await import("./import-file.ts")).importFile(path);
    // Node 20 reads no TypeScript and no upper-case extension, and a ".js" file may be of either module system.
    const { createJiti } = await import("jiti");
    const jiti = createJiti(path, { fsCache: false, interopDefault: false });
    const filename = path.replace(MODULE, (extension) => extension.toLowerCase());
    return { ...((await jiti.evalModule(text, { filename, async: true, forceTranspile: true })) as object) };
  } catch (error) {
    // A JSON syntax error quotes the text around it, which may hold a key.
    const reason = messageOf(error).replace(/, (?:\.\.\.)?".*" ?(?:\.\.\.)? is not valid JSON$/s, "");
    const hint = !isModule && error instanceof SyntaxError ? `. ${FORMATS}` : "";
    throw new UsageError(`Cannot load the configuration ${path}: ${reason}${hint}`, { cause: error });
  }
}
