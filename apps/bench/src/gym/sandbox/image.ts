import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { EvolverError } from "@evolver/core";
import { hostOwner, isRoot, subordinateIds } from "./ids.ts";
import { EXTRA_PACKAGES, FILES, FOLDERS, LEFT_OUT, LINKS, PACKAGES } from "./image-contents.ts";

/** Holds the image and the hosts that are up. Root's is outside its home, which a host's owner cannot enter. */
export function gymFolder(): string {
  return join(isRoot() ? "/var/cache" : process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "evolver-gym");
}

/** The path of a file under src/gym, from the source or from the bundle. */
export function gymFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#gym/${path}`);
}

const dpkgQuery = (args: string[]): string[] =>
  execFileSync("dpkg-query", args, { encoding: "utf8", maxBuffer: 64 << 20 }).split("\n");

/** The installed packages that a host is made of, with their versions. Throws `unsupported` with the remedy. */
export function imagePackages(): Map<string, string> {
  if (!fs.existsSync("/var/lib/dpkg/status")) {
    throw new EvolverError("unsupported", "The gym needs Debian or Ubuntu. Run it in a virtual machine with either.");
  }
  const fields = ["db:Status-Status", "Package", "binary:Package", "Version", "Pre-Depends", "Depends"];
  const installed = new Map(
    dpkgQuery(["-W", "-f", `${fields.map((field) => `\${${field}}`).join("\t")}\n`])
      .map((line) => line.split("\t"))
      .filter(([status]) => status === "installed")
      .map(([, name, id = "", version = "", ...needs]) => [name, { id, version, needs: needs.join() }]),
  );
  const missing = [...PACKAGES, ...(isRoot() ? [] : ["uidmap"])].filter((name) => !installed.has(name));
  if (missing.length > 0) {
    throw new EvolverError("unsupported", `The gym needs more packages: sudo apt-get install ${missing.join(" ")}`);
  }
  if (!isRoot()) subordinateIds("uid");

  const chosen = new Map<string, string>();
  const wanted = new Set([...PACKAGES, ...EXTRA_PACKAGES]);
  for (const name of wanted) {
    const found = installed.get(name);
    if (!found) continue;
    chosen.set(found.id, found.version);
    for (const need of found.needs.split(/[,|]/)) wanted.add(need.trim().replace(/[ :].*/, ""));
  }
  return chosen;
}

function copyPackages(packages: string[], image: string): void {
  for (const source of dpkgQuery(["-L", ...packages])) {
    const path = source.replace(/^\/(?=(s?bin|lib|lib64)\/)/, "/usr/");
    if (!path.startsWith("/usr/") || LEFT_OUT.test(path)) continue;
    const stat = fs.lstatSync(source, { throwIfNoEntry: false });
    const target = join(image, path);
    if (!stat || stat.isDirectory() || fs.lstatSync(target, { throwIfNoEntry: false })) continue;
    fs.mkdirSync(dirname(target), { recursive: true });
    if (stat.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (stat.mode & 0o004) fs.writeFileSync(target, fs.readFileSync(source), { mode: stat.mode & 0o755 });
  }
}

/** The root filesystem that hosts start from. Built once, without a network, from the installed packages. */
export function ensureImage(): string {
  const packages = imagePackages();
  const folder = dirname(gymFile("sandbox/scripts/outer.sh"));
  const scripts = fs.readdirSync(folder).map((name) => [`gym/${name}`, [fs.readFileSync(join(folder, name), "utf8")]]);
  const files: Record<string, string[]> = { ...FILES, ...Object.fromEntries(scripts) };
  const recipe = JSON.stringify([[...packages], files, FOLDERS, LINKS, LEFT_OUT.source]);
  const image = join(gymFolder(), `image-${createHash("sha256").update(recipe).digest("hex").slice(0, 12)}`);
  if (fs.existsSync(image)) return image;

  fs.mkdirSync(gymFolder(), { recursive: true });
  fs.chmodSync(gymFolder(), 0o711);
  const draft = fs.mkdtempSync(`${image}.`);
  try {
    copyPackages([...packages.keys()], draft);
    for (const path of [...FOLDERS, ...Object.keys(files).map(dirname)]) {
      fs.mkdirSync(join(draft, path), { recursive: true });
    }
    for (const [path, lines] of Object.entries(files)) {
      fs.writeFileSync(join(draft, path), lines.map((line) => `${line}\n`).join(""));
    }
    for (const [path, target] of Object.entries(LINKS)) fs.symlinkSync(target, join(draft, path));
    execFileSync("chmod", ["-R", "a+rX,go-w", draft]);
    for (const path of ["etc/shadow", "etc/gshadow", "etc/sudoers"]) fs.chmodSync(join(draft, path), 0o440);
    const owner = hostOwner();
    if (owner) execFileSync("chown", ["-hR", `${owner.uid}:${owner.gid}`, draft]);
    fs.renameSync(draft, image);
  } catch (error) {
    // Another process may have finished the same image first.
    if (!fs.existsSync(image)) throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return image;
}
