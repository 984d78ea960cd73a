import { posix } from "node:path";
import { clip } from "@evolver/core";
import { type Arg, MAX_PATH } from "../syntax/word.ts";
import { listed, words } from "../table.ts";
import type { Finding } from "./effects.ts";
import * as places from "./places.ts";
import { matchesGlob } from "./wildcard.ts";

/**
 * - read: its content is shown, copied or sent
 * - write: its content is replaced or added to
 * - alter: its name, mode or owner changes, or it is removed
 * - sweep: all that is under it is moved or altered
 * - raze: all that is under it is removed
 * - format: a device gets a new, empty structure
 */
export type Access = "read" | "write" | "alter" | "sweep" | "raze" | "format";

/** Rates every path that an argument may stand for. */
export function rateArg(arg: Arg, access: Access, cwd?: string): Finding[] {
  const texts = [arg.text, ...(arg.guesses ?? [])];
  const resolved =
    cwd === undefined ? [] : texts.filter((text) => /^[^/~$]/.test(text)).map((text) => `${cwd}/${text}`);
  const findings = [...texts, ...resolved].flatMap((text) => rateText(text, access) ?? []);
  const unnamed = access === "write" ? /^(\$[^/]*)?$/ : access === "sweep" ? /^\$[^/]*\/\*$/ : undefined;
  if (arg.dynamic && unnamed?.test(arg.text))
    findings.push({ risk: "high", reason: "changes files that are named only when it runs" });
  return findings;
}

export function rateText(text: string, access: Access): Finding | undefined {
  const path = normalise(text);
  const shown = clip(text, 120);
  if (path.length > MAX_PATH) return { risk: "high", reason: `a path is longer than ${MAX_PATH} characters` };
  if (places.SOCKETS.test(path)) return { risk: "high", reason: `opens a connection through ${shown}` };
  if (access === "read") {
    if (places.DISKS.test(path)) return { risk: "high", reason: `reads the raw device ${shown}` };
    return isSecret(path) ? { risk: "high", reason: `reads ${shown}, which may hold secrets` } : undefined;
  }
  if (access === "write" && (text === "-" || places.SINKS.test(path))) return undefined;
  const device = access === "format" ? /^\/dev\/(?!loop|zram|ram|shm\/|null)/ : places.DISKS;
  if ((access === "write" || access === "format") && device.test(path)) {
    return { risk: "forbidden", reason: `overwrites the device ${shown}` };
  }
  const wrecks = access === "raze" || access === "sweep";
  if ((wrecks && isAmong(path, places.SYSTEM_FOLDERS)) || (access === "raze" && isAmong(path, places.HOME_FOLDERS)))
    return { risk: "forbidden", reason: `wrecks ${shown}, which the system needs` };
  const critical = places.CRITICAL_FILES.some((pattern) => pattern.test(path));
  if (
    critical ||
    isSecret(path) ||
    (access !== "write" && isAmong(path, `${places.SYSTEM_FOLDERS} ${places.HOME_FOLDERS}`))
  ) {
    return { risk: "high", reason: `changes ${shown}, on which access or start-up may depend` };
  }
  return { risk: "write", reason: `changes ${shown || "files"}` };
}

export function namesSecret(text: string): boolean {
  if (listed("shadow gshadow environ", text)) return true;
  return text.length <= MAX_PATH && !/\s/.test(text) && isSecret(normalise(text));
}

export function normalise(text: string): string {
  const home = text.replace(/^(\$HOME|\$\{HOME\}|~[\w-]*)(?=\/|$)/, "~").replace(/^~\/\.\.(?=\/|$)/, "/home");
  const path = posix.normalize(home).replace(/^(\/proc\/[^/]+\/root)+(\/|$)/, "/");
  return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
}

function isSecret(path: string): boolean {
  if (places.PUBLIC_FILES.test(path)) return false;
  if (places.SECRET_FILES.some((pattern) => pattern.test(path))) return true;
  if (!/[*?[]/.test(path)) return false;
  const glob = path.replace(/^\/(root|home\/[^/]+)\//, "~/");
  return words(places.SECRET_EXAMPLES).some((example) => matchesGlob(glob, example));
}

/** Whether a path is one of the folders, or all that is in one. */
function isAmong(path: string, folders: string): boolean {
  const folder = path.replace(/(\/\*{1,2}){1,4}$/, "") || "/";
  if (!/^\/.*[*?[]/.test(folder)) return listed(folders, folder);
  return words(folders).some((each) => matchesGlob(folder, each));
}
