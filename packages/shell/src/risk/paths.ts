import { clip, coded, matchesWildcard } from "@evolver/core";
import { normalizePath } from "../path.ts";
import { type Arg, MAX_PATH } from "../syntax/word.ts";
import { inList, words } from "../table.ts";
import { type Finding, high } from "./effects.ts";
import * as places from "./places.ts";

/**
 * - read: its content is shown, copied or sent
 * - write: its content is replaced or added to
 * - alter: its name, mode or owner changes, or it is removed
 * - alterTree: all that is under it is moved or altered
 * - deleteTree: all that is under it is removed
 * - format: a device gets a new, empty structure
 */
export type Access = "read" | "write" | "alter" | "alterTree" | "deleteTree" | "format";

/** Rates every path that an argument may stand for. */
export function rateArg(arg: Arg, access: Access, cwd?: string): Finding[] {
  const texts = [arg.text, ...(arg.possibleValues ?? [])];
  const resolved =
    cwd === undefined ? [] : texts.filter((text) => /^[^/~$]/.test(text)).map((text) => `${cwd}/${text}`);
  const findings = [...texts, ...resolved].flatMap((text) => ratePathText(text, access) ?? []);
  const unnamed = access === "write" ? /^(\$[^/]*)?$/ : access === "alterTree" ? /^\$[^/]*\/\*$/ : undefined;
  if (arg.dynamic && unnamed?.test(arg.text))
    findings.push(high(coded("path_unknown")`changes files that are named only when it runs`));
  return findings;
}

export function ratePathText(text: string, access: Access): Finding | undefined {
  const path = canonicalPath(text);
  const shown = clip(text, 120);
  if (path.length > MAX_PATH) return high(coded("path_too_long")`a path is longer than ${MAX_PATH} characters`);
  if (places.SOCKETS.test(path)) return high(coded("path_socket")`opens a connection through ${shown}`);
  if (access === "read") {
    if (places.DISKS.test(path)) return high(coded("path_device_read")`reads the raw device ${shown}`);
    return isSecret(path) ? high(coded("path_secret")`reads ${shown}, which may hold secrets`) : undefined;
  }
  if (access === "write" && (text === "-" || places.SINKS.test(path))) return undefined;
  const device = access === "format" ? /^\/dev\/(?!loop|zram|ram|shm\/|null)/ : places.DISKS;
  if ((access === "write" || access === "format") && device.test(path)) {
    return { risk: "forbidden", reason: coded("path_device_written")`overwrites the device ${shown}` };
  }
  const affectsTree = access === "deleteTree" || access === "alterTree";
  if (
    (affectsTree && isAmong(path, places.SYSTEM_FOLDERS)) ||
    (access === "deleteTree" && isAmong(path, places.HOME_FOLDERS))
  )
    return { risk: "forbidden", reason: coded("path_system")`wrecks ${shown}, which the system needs` };
  const critical = places.CRITICAL_FILES.some((pattern) => pattern.test(path));
  if (
    critical ||
    isSecret(path) ||
    (access !== "write" && isAmong(path, `${places.SYSTEM_FOLDERS} ${places.HOME_FOLDERS}`))
  ) {
    return high(coded("path_critical")`changes ${shown}, on which access or start-up may depend`);
  }
  return { risk: "write", reason: coded("path_changed")`changes ${shown || "files"}` };
}

export function namesSecretFile(text: string): boolean {
  if (inList("shadow gshadow environ", text)) return true;
  return text.length <= MAX_PATH && !/\s/.test(text) && isSecret(canonicalPath(text));
}

export function canonicalPath(text: string): string {
  const home = text.replace(/^(\$HOME|\$\{HOME\}|~[\w-]*)(?=\/|$)/, "~").replace(/^~\/\.\.(?=\/|$)/, "/home");
  const path = normalizePath(home).replace(/^(\/proc\/[^/]+\/root)+(\/|$)/, "/");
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
  if (!/^\/.*[*?[]/.test(folder)) return inList(folders, folder);
  return words(folders).some((each) => matchesGlob(folder, each));
}

/** Whether a shell glob can name a path. A bracket expression is taken to match any character. */
function matchesGlob(glob: string, path: string): boolean {
  const [patterns, names] = [glob.split("/"), path.split("/")];
  return (
    patterns.length === names.length &&
    names.every((name, at) => {
      const pattern = (patterns[at] ?? "").replace(/\[[^[\]]*\]/g, "?");
      return (!name.startsWith(".") || pattern.startsWith(".")) && matchesWildcard(pattern, name);
    })
  );
}
