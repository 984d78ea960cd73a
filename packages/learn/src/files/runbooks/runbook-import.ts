import { lstat, realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, join, relative, sep } from "node:path";
import type { RunbookChanges, RunbookSync } from "@evolver/memory";
import type { Evolver } from "../../api/evolver.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Page } from "../markdown/front-matter.ts";
import { FileError } from "../problem.ts";
import type { Input } from "../sources.ts";
import type { ImportOptions, Source } from "../types.ts";
import { hasRunbookParts, readRunbooks } from "./read-runbooks.ts";
import { INDEX_FILE, NO_RUNBOOK, PROJECT_FILE } from "./vocabulary.ts";

/** A note among such files is about them. */
const MIRROR_FILE = /^(?:lesson|fact|preference)-[0-9a-f]{12}\.md$/;

/** Gathers the runbooks of one import. They are stored together, since a rename shows only when all are known. */
export class RunbookImport {
  readonly #given: string;
  readonly #root: string | undefined;
  readonly #mirrors: Set<string>;
  readonly #runbooks: RunbookSync["runbooks"] = [];
  readonly #read = new Set<string>();
  /** The Markdown files that hold no runbook. */
  readonly leftOut: string[] = [];

  private constructor(given: string, root: string | undefined, files: string[]) {
    this.#mirrors = new Set(files.filter((file) => MIRROR_FILE.test(basename(file))).map(dirname));
    this.#given = given;
    this.#root = root;
  }

  /** A pipe has no lasting path, and a folder that cannot be found must not pass for one that was emptied. */
  static async of(source: Source, files: string[]): Promise<RunbookImport> {
    if (typeof source !== "string" || source === "-") return new RunbookImport("", undefined, files);
    const status = await stat(source).catch(() => undefined);
    return new RunbookImport(
      source,
      status?.isFile() || status?.isDirectory() ? await realpath(source) : undefined,
      files,
    );
  }

  /** `bundled` is for a file in a skill's folder. */
  async take({ file: given, found, named }: Input, page: Page, bundled: boolean): Promise<void> {
    const path = relative(this.#given, given);
    const file = this.#root && join(this.#root, path);
    const stem = basename(given, extname(given));
    const unwanted =
      found &&
      ([...path.split(sep).slice(0, -1), stem].some((name) => NO_RUNBOOK.test(name)) ||
        `${page.front.draft}` === "true");
    const doubtful =
      found && (bundled || this.#mirrors.has(dirname(given)) || INDEX_FILE.test(stem) || PROJECT_FILE.test(stem));
    if (!unwanted && Buffer.byteLength(page.body.join("\n")) > FILE_LIMITS.runbookBytes)
      throw new FileError({ message: `is larger than ${FILE_LIMITS.runbookBytes / 2 ** 20} MiB. Split it into pages` });
    const all = unwanted ? [] : await readRunbooks(page, named ? sep + given : file);
    const runbooks = doubtful ? all.filter(hasRunbookParts) : all;
    // A page that is left out here may have been imported by name, and then stays.
    if (file && (runbooks.length > 0 || !(unwanted || doubtful))) this.#read.add(file);
    for (const runbook of runbooks) this.#runbooks.push({ ...runbook, file });
    if (runbooks.length === 0) this.leftOut.push(given);
  }

  /** undefined if there were no runbooks, now or before. */
  async finish({ memory }: Evolver, { replace, addOnly, signal }: ImportOptions): Promise<RunbookChanges | undefined> {
    const changes = await memory.syncRunbooks({
      runbooks: this.#runbooks,
      root: this.#root,
      isVacated: async (file) => this.#read.has(file) || (await isGone(file)),
      restore: replace,
      addOnly,
      signal,
    });
    return this.#runbooks.length + changes.removed.length + changes.kept.length > 0 ? changes : undefined;
  }
}

/** A file that is there and cannot be read is not gone. */
function isGone(file: string): Promise<boolean> {
  return lstat(file).then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => code === "ENOENT" || code === "ENOTDIR",
  );
}
