import type { Host, Lesson, Skill } from "../records.ts";
import { splitHost, unplaced } from "../text/place.ts";
import type { Match } from "./rank.ts";

/** Programs that belong to one family of package managers. */
const FAMILIES: [managers: string[], programs: RegExp][] = [
  [["apt"], /(?:^|[\s;&|(/])(?:apt|apt-get|apt-cache|aptitude|dpkg)\s/],
  [["dnf", "yum"], /(?:^|[\s;&|(/])(?:dnf|microdnf|yum)\s/],
  [["dnf", "yum", "zypper"], /(?:^|[\s;&|(/])rpm\s+-/],
  [["apk"], /(?:^|[\s;&|(/])apk\s/],
  [["zypper"], /(?:^|[\s;&|(/])zypper\s/],
  [["pacman"], /(?:^|[\s;&|(/])pacman\s/],
];

/** Whether commands can work on a host, as far as it is known: none needs a package manager, init system or program that it lacks. */
export function suitsHost(steps: string[], host: Host | undefined): boolean {
  const commands = steps.filter((step) => (splitHost(step).host ?? host?.name) === host?.name).map(unplaced);
  const manager = host?.packageManager?.value;
  const init = host?.init?.value;
  const lacked = missingOn(host).filter(
    (name) => !commands.some((command) => command.includes(" install ") && command.endsWith(` ${name}`)),
  );
  const lacks = (command: string): boolean => {
    const [, program = ""] = /^(?:sudo )?(\S+)/.exec(command) ?? [];
    return lacked.includes(program) || lacked.includes(program.replace(/-get$/, ""));
  };
  return commands.every(
    (command) =>
      !lacks(command) &&
      !(
        manager && FAMILIES.some(([managers, programs]) => !managers.includes(manager) && programs.test(`${command} `))
      ) &&
      !(init && init !== "systemd" && /(?:^|[\s;&|(/])systemctl\s/.test(command)),
  );
}

export function missingOn(host: Host | undefined): string[] {
  return host?.programs.filter(({ present }) => !present).map(({ name }) => name) ?? [];
}

export function hostAffinity(record: Lesson | Skill, name: string | undefined, host: Host | undefined): Match["host"] {
  if (name === undefined) return "other";
  const counts = (ok: boolean | null): boolean => ok !== false || record.evidence.successes === 0;
  if (record.evidence.recent.some((trial) => trial.host === name && counts(trial.ok))) return "same";
  if (record.kind === "skill") return "other";
  const { os, packageManager } = record.platform;
  const like = (os && os === host?.os?.value) || (packageManager && packageManager === host?.packageManager?.value);
  return like ? "like" : "other";
}
