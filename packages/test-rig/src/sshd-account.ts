import { spawnSync } from "node:child_process";
import { chownSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

export const ACCOUNT = { name: "operator", id: 61_000, password: "it's a $ecret" };
const PASSWORD_HASH =
  "$6$evolver$u2B1rBanNSSOxTWTjamnsx7s2W0zNdAkljsXAPQ2Yz29a73iD1vdZ8Dd.M5KjB.KQdqebXO.T/9HE3NzC5KGT/";

export interface AccountOptions {
  /** Lines of sudoers. Without any, the account may not use sudo. */
  sudoers?: string[];
}

/** Real sudo and real passwords need a second user id, which only root can give a namespace. */
export function canMakeAccounts(): boolean {
  if (process.getuid?.() === 0 && spawnSync("unshare", ["--mount", "sudo", "-V"]).status === 0) return true;
  process.stderr.write(
    "Skipping a suite: it needs an account of its own. To run it: be root on Linux, with sudo and unshare installed\n",
  );
  return false;
}

/** Wraps a command so that it sees the account. The machine's own users and sudoers stay as they are. */
export function inAccountNamespace(command: string[], folder: string, options: AccountOptions): string[] {
  const { name, id } = ACCOUNT;
  const home = join(folder, "home");
  const files = {
    passwd: [
      "root:x:0:0::/root:/bin/sh",
      "sshd:x:101:65534::/run/sshd:/bin/false",
      `${name}:x:${id}:${id}::${home}:/bin/sh`,
    ],
    group: ["root:x:0:", `${name}:x:${id}:`],
    shadow: ["root:*:20000::::::", `${name}:${PASSWORD_HASH}:20000::::::`],
    hosts: [`127.0.0.1 localhost ${hostname()}`],
    sudoers: ["Defaults !lecture, !syslog, !mail_no_user, !mail_badpass", ...(options.sudoers ?? [])],
  };
  for (const [file, lines] of Object.entries(files)) writeFileSync(join(folder, file), `${lines.join("\n")}\n`);
  chownSync(home, id, id);
  const script = `set -e
    for file in ${Object.keys(files).join(" ")}; do mount --bind "$0/$file" "/etc/$file"; done
    mount -t tmpfs -o mode=755 tmpfs /run
    mkdir /run/sshd
    case $0 in /var/tmp/*) ;; *) mount -t tmpfs tmpfs /var/tmp ;; esac
    exec "$@"`;
  return ["unshare", "--mount", "--propagation", "private", "sh", "-c", script, folder, ...command];
}
