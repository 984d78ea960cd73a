import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { clip, EvolverError, messageOf } from "@evolver/core";
import { cacheRoot, createFolderAtomically } from "./cache.ts";

export interface RuntimeOptions {
  /** Default: `evolver` in `$XDG_CACHE_HOME`, or else in `~/.cache`. */
  cacheDir?: string;
}

export type Extractor = (
  text: string,
  options: { pooling: string; normalize: true },
) => Promise<{ data: Float32Array }>;

/** The part of the runtime that is used. Its own types are not installed either. */
interface Transformers {
  pipeline(task: "feature-extraction", folder: string, options: object): Promise<Extractor>;
}

const PACKAGE = "@huggingface/transformers";
const VERSION = "4.3.2";
const NPM_ARGUMENTS = [
  "install",
  "--ignore-scripts",
  "--no-audit",
  "--no-fund",
  "--no-update-notifier",
  "--loglevel=error",
];

/** Whether the runtime is there, as the application's own dependency or in the cache. */
export function isRuntimeInstalled({ cacheDir }: RuntimeOptions = {}): boolean {
  return locate(cacheDir) !== undefined;
}

/**
 * Installs the runtime (about 475 MB) into the cache with npm, unless it is there. No install script runs. It is safe
 * to interrupt, and to call from several processes at once.
 */
export async function installRuntime({
  cacheDir,
  signal,
}: RuntimeOptions & { signal?: AbortSignal } = {}): Promise<void> {
  if (isRuntimeInstalled({ cacheDir })) return;
  const folder = runtimeFolder(cacheDir);
  try {
    await createFolderAtomically(folder, async (cwd) => {
      await writeFile(
        join(cwd, "package.json"),
        JSON.stringify({ private: true, dependencies: { [PACKAGE]: VERSION } }),
      );
      await promisify(execFile)("npm", NPM_ARGUMENTS, { cwd, signal, shell: process.platform === "win32" });
      if (!existsSync(join(cwd, "node_modules", PACKAGE))) throw new Error("npm ended without installing it");
    });
  } catch (cause) {
    if (signal?.aborted) throw new EvolverError("aborted", "The installation was aborted.", { cause });
    const { stderr, syscall } = cause as { stderr?: string; syscall?: string };
    const why =
      syscall === "spawn npm" ? "npm is not on PATH" : clip((stderr || messageOf(cause)).replace(/\s+/g, " "), 300);
    throw new EvolverError("embedder_unavailable", `Could not install ${PACKAGE} in ${folder}: ${why}`, { cause });
  }
}

export function loadRuntime(cacheDir?: string): Transformers {
  const from = locate(cacheDir);
  if (!from) {
    throw new EvolverError(
      "embedder_unavailable",
      `Local embeddings need ${PACKAGE} (about 475 MB). Add it to your dependencies, or call installRuntime().`,
    );
  }
  // ONNX Runtime reports usage to its maker unless this is set when it loads.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  try {
    return createRequire(from)(PACKAGE);
  } catch (cause) {
    const remedy = from === import.meta.url ? "Reinstall it" : `Remove ${runtimeFolder(cacheDir)} and install it again`;
    const why = messageOf(cause).split("\n")[0];
    throw new EvolverError("embedder_unavailable", `${PACKAGE} does not load. ${remedy}. (${why})`, { cause });
  }
}

/** The file to `require` the runtime from: this one if the application installed it, else one in the cache. */
function locate(cacheDir?: string): string | undefined {
  try {
    createRequire(import.meta.url).resolve(PACKAGE);
    return import.meta.url;
  } catch {
    const folder = runtimeFolder(cacheDir);
    return existsSync(folder) ? join(folder, "package.json") : undefined;
  }
}

function runtimeFolder(cacheDir?: string): string {
  return join(cacheRoot(cacheDir), "runtime", `transformers-${VERSION}-${process.platform}-${process.arch}`);
}
