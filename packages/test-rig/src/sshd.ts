import { type ChildProcess, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { startDaemon } from "./daemon.ts";
import { needs } from "./needs.ts";
import { ACCOUNT, type AccountOptions, inAccountNamespace } from "./sshd-account.ts";

export interface SshdOptions {
  /** The alias in `configFile`. */
  host?: string;
  /** Lines of sshd_config, which override the defaults. */
  settings?: string[];
  /** Logs in as an ordinary user who exists only for this server. Needs `canMakeAccounts()`. */
  account?: AccountOptions;
}

export type Sshd = Awaited<ReturnType<typeof startSshd>>;

/** For `describe.skipIf(!findSshd())`. */
export function findSshd(): string | undefined {
  return needs("sshd", "apt-get install openssh-server", ["/usr/sbin", "/usr/local/sbin"]);
}

/** Writes a key pair, and returns the public key. */
export function makeKey(file: string, ...options: string[]): string {
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "", ...options, "-f", file]);
  return readFileSync(`${file}.pub`, "utf8").trim();
}

/** A real OpenSSH server on loopback. Its commands run on this machine, as the current user. */
export async function startSshd({ host = "test-host", settings = [], account }: SshdOptions = {}) {
  const program = findSshd();
  if (!program) throw new Error("sshd is not installed");
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "evolver-sshd-")));
  const file = (name: string): string => join(folder, name);
  const home = file("home");
  chmodSync(folder, 0o755);
  mkdirSync(home);
  const hostKey = makeKey(file("host_key"));
  writeFileSync(file("authorized_keys"), `${makeKey(file("id"))}\n`);
  writeLines(file("sshd_config"), [
    ...settings,
    "ListenAddress 127.0.0.1",
    `HostKey "${file("host_key")}"`,
    `AuthorizedKeysFile "${file("authorized_keys")}"`,
    `SetEnv "HOME=${home}" "TMPDIR=${home}"`,
    "PidFile none",
    "StrictModes no",
    "PermitUserRC no",
    "PasswordAuthentication no",
    "KbdInteractiveAuthentication no",
    "LogLevel VERBOSE",
  ]);
  // Started by root, sshd insists on its empty run-time folder.
  if (!account && process.getuid?.() === 0) mkdirSync("/run/sshd", { recursive: true, mode: 0o755 });

  const command = [program, "-D", "-e", "-f", file("sshd_config")];
  const { child, port, log, stop } = await listen(account ? inAccountNamespace(command, folder, account) : command);
  const user = account ? ACCOUNT.name : userInfo().username;
  writeLines(file("known_hosts"), [`[127.0.0.1]:${port} ${hostKey}`]);
  writeLines(file("ssh_config"), [
    `Host ${host}`,
    "  HostName 127.0.0.1",
    `  Port ${port}`,
    `  User ${user}`,
    `  IdentityFile "${file("id")}"`,
    "  IdentitiesOnly yes",
    "  IdentityAgent none",
    `  UserKnownHostsFile "${file("known_hosts")}"`,
    "  GlobalKnownHostsFile /dev/null",
  ]);

  return {
    host,
    port,
    user,
    /** The sessions' $HOME and $TMPDIR: an empty folder. The working folder is the account's real home. */
    home,
    /** Names its own key and known_hosts, and no agent. Files of several servers can be joined. */
    configFile: file("ssh_config"),
    knownHostsFile: file("known_hosts"),
    identityFile: file("id"),
    authorizedKeysFile: file("authorized_keys"),
    /** "ssh-ed25519 AAAA…" */
    hostKey,
    log,
    /** Cuts every open connection. The server goes on listening. */
    dropConnections: () => killDescendants(child),
    /** A command whose client has gone is no longer the server's child, so the test must end it. */
    async stop(): Promise<void> {
      if (child.exitCode === null && child.signalCode === null) killDescendants(child);
      await stop("SIGKILL");
      for (const pipe of child.stdio) pipe?.destroy();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A port that nothing listens on just now. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function listen(command: string[], tries = 3) {
  const port = await freePort();
  const [program = "", ...args] = command;
  try {
    return { ...(await startDaemon(program, [...args, "-p", String(port)], /Server listening/)), port };
  } catch (error) {
    if (tries > 1 && String(error).includes("Address already in use")) return listen(command, tries - 1);
    throw error;
  }
}

function killDescendants(server: ChildProcess): void {
  const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" });
  const processes = table.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = [server.pid];
  for (const member of family) for (const [pid, parent] of processes) if (parent === member) family.push(pid);
  // A session's shell leads a group, which also holds what it has started since the table was read.
  for (const target of family.slice(1).flatMap((pid) => (pid ? [-pid, pid] : []))) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It leads no group, or has ended.
    }
  }
}

function writeLines(path: string, lines: string[]): void {
  writeFileSync(path, `${lines.join("\n")}\n`);
}
