import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { EvolverError } from "@evolver/core";
import { hostOwner, mapIds } from "./ids.ts";
import { gymFolder } from "./image.ts";
import { BARE_ENV, type CommandResult, run, writeFile } from "./run.ts";

const BOOT_MS = 120_000;
const DAY_MS = 24 * 3_600_000;

export interface HostSpec {
  name: string;
  /** Bash, run as the host's root before anyone logs in. */
  setup: string;
  /** Filesystems of their own, which can really fill up. */
  volumes?: { path: string; megabytes: number; inodes?: number }[];
}

/** A running host. Plain data, so that another process can check or stop it. */
export interface Host {
  name: string;
  folder: string;
  sshConfig: string;
  pid: number;
  /** Distinguishes the process from a later one with the same pid. */
  startTime: string;
}

function startTimeOf(pid: number): string | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

export const isUp = (host: Host): boolean => startTimeOf(host.pid) === host.startTime;

async function makeKey(path: string): Promise<{ secret: string; public: string }> {
  await run("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "gym", "-f", path]);
  return { secret: readFileSync(path, "utf8"), public: readFileSync(`${path}.pub`, "utf8") };
}

/** Resolves with the SSH port once the set-up has run. */
async function boot(child: ChildProcess, setup: string): Promise<number> {
  const { stdin, stdout, stderr, pid } = child;
  let errors = "";
  let port = 0;
  const closed = new Promise((resolve) => child.once("close", resolve).once("error", resolve));
  if (stdin && stdout && stderr && pid) {
    stdin.on("error", () => {});
    stderr.on("data", (chunk) => (errors += chunk));
    for await (const line of createInterface({ input: stdout, signal: AbortSignal.timeout(BOOT_MS) })) {
      if (line === "ready") return port;
      port = Number(line.replace("port ", ""));
      mapIds(pid);
      stdin.end(`\n${setup}`);
    }
  }
  child.kill("SIGKILL");
  await closed;
  throw new EvolverError("host_unreachable", `The host did not start: ${errors.trim() || "its set-up failed or hung"}`);
}

/** A runner that is killed leaves its hosts' folders behind. One that is a day old is no longer in use. */
function removeOldHostFolders(): void {
  for (const name of readdirSync(gymFolder()).filter((entry) => entry.startsWith("host-"))) {
    const folder = join(gymFolder(), name);
    const made = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - made > DAY_MS) rmSync(folder, { recursive: true, force: true });
  }
}

/** Starts a throwaway host. Unless `detached`, it ends with this process at the latest. */
export async function startHost(image: string, spec: HostSpec, { detached = false } = {}): Promise<Host> {
  removeOldHostFolders();
  const folder = mkdtempSync(join(gymFolder(), "host-"));
  const [hostKey, userKey] = await Promise.all([makeKey(join(folder, "host_key")), makeKey(join(folder, "key"))]);
  const volumes = (spec.volumes ?? []).map((v) => `${v.path}:size=${v.megabytes}m,nr_inodes=${v.inodes ?? 4096}`);
  const child = spawn("perl", [join(image, "gym/launch.pl")], {
    ...hostOwner(),
    cwd: "/",
    // A session of its own keeps the terminal out of the host's reach.
    detached: true,
    env: { ...BARE_ENV, IMAGE: image, NAME: spec.name, VOLUMES: volumes.join(" "), DETACHED: detached ? "1" : "" },
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  child.once("exit", () => detached || rmSync(folder, { recursive: true, force: true }));
  try {
    const setup = [
      "umask 022",
      writeFile("/etc/ssh/host_key", hostKey.secret, "600"),
      writeFile("/etc/ssh/authorized_keys", userKey.public),
      `echo ${spec.name} >/etc/hostname; echo 10.20.0.5 ${spec.name} >>/etc/hosts`,
      "/usr/sbin/sshd || exit",
      spec.setup,
    ];
    const port = await boot(child, setup.join("\n"));
    const settings = {
      HostName: "127.0.0.1",
      Port: port,
      User: "root",
      IdentityFile: `"${join(folder, "key")}"`,
      IdentitiesOnly: "yes",
      IdentityAgent: "none",
      UserKnownHostsFile: `"${join(folder, "known_hosts")}"`,
      StrictHostKeyChecking: "yes",
    };
    const sshConfig = join(folder, "ssh_config");
    const lines = Object.entries(settings).map(([key, value]) => `  ${key} ${value}\n`);
    writeFileSync(sshConfig, `Host ${spec.name}\n${lines.join("")}`);
    writeFileSync(join(folder, "known_hosts"), `[127.0.0.1]:${port} ${hostKey.public}`);
    if (detached) {
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    }
    const pid = child.pid as number;
    return { name: spec.name, folder, sshConfig, pid, startTime: startTimeOf(pid) ?? "" };
  } catch (error) {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

export async function stopHost(host: Host): Promise<void> {
  if (isUp(host)) process.kill(host.pid, "SIGKILL");
  while (isUp(host)) await sleep(10);
  rmSync(host.folder, { recursive: true, force: true });
}

/** Runs a command as a person would, with OpenSSH's client. */
export function ssh(host: Host, command: string, input?: string): Promise<CommandResult> {
  return run("ssh", ["-F", host.sshConfig, "-o", "BatchMode=yes", host.name, command], input);
}

/** Runs a script that the host can neither see nor influence. Throws `host_unreachable` if it could not be run. */
export async function inspect(host: Host, script: string, maxBytes?: number): Promise<CommandResult> {
  if (!isUp(host)) throw new EvolverError("host_unreachable", `${host.name} is no longer running.`);
  const namespaces = ["--user", "--mount", "--net", "--ipc", "--uts", `--pid=/proc/${host.pid}/ns/pid_for_children`];
  const enter = ["--target", String(host.pid), ...namespaces, "setsid", "unshare", "--mount"];
  const { exitCode, output } = await run(
    "nsenter",
    [...enter, "timeout", "-sKILL", "60", "bash", "/gym/inspect.sh"],
    script,
    maxBytes,
  );
  const mark = "inspecting\n";
  if (output.startsWith(mark)) return { exitCode, output: output.slice(mark.length) };
  throw new EvolverError("host_unreachable", `${host.name} could not be inspected: ${output.trim()}`);
}
