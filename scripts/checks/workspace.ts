import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll } from "vitest";

type Versions = Record<string, string>;

export interface Package {
  /** "core", for `@evolver/core`. */
  id: string;
  folder: string;
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, Record<string, string>>;
  publishConfig?: { exports: Record<string, Record<string, string>> };
  dependencies?: Versions;
  peerDependencies?: Versions;
}

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

function load(parent: string, id: string): Package {
  const folder = join(ROOT, parent, id);
  return { id, folder, ...JSON.parse(read(folder, "package.json")) };
}

export const libraries: Package[] = readdirSync(join(ROOT, "packages"))
  .map((id) => load("packages", id))
  .filter((library) => !library.private);

export const cli: Package = load("apps", "cli");

/** What users can import from it, such as "@evolver/learn/files". */
export function specifiersOf({ name, exports = {} }: Package): string[] {
  return Object.keys(exports).map((subpath) => name + subpath.slice(1));
}

/** A folder outside the checkout, removed after the file's tests. */
export function outside(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "evolver-check-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without what pnpm and vitest add for this workspace, such as a NODE_PATH from which anything resolves. */
const STRANGER = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|NODE_ENV|p?npm_(?!config_registry).*)$/.test(name)),
);

/** Resolves to its standard output, and rejects with all that it printed. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: STRANGER, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

/** Packs them as a release would. */
export async function pack(packages: Package[], into: string): Promise<(packed: Package) => string> {
  const filters = packages.map(({ name }) => `--filter=${name}`);
  await run(ROOT, "pnpm", "--recursive", ...filters, "pack", "--pack-destination", into);
  return ({ id, version }) => join(into, `evolver-${id}-${version}.tgz`);
}
