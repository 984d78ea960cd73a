import { splitHost, unplaced } from "../../commands/place.ts";
import type { Applying } from "../kind.ts";
import type { Host } from "./schema.ts";

/** Programs that belong to one family of package managers. */
const FAMILIES: [managers: string[], programs: RegExp][] = [
  [["apt"], /(?:^|[\s;&|(/])(?:apt|apt-get|apt-cache|aptitude|dpkg)\s/],
  [["dnf", "yum"], /(?:^|[\s;&|(/])(?:dnf|microdnf|yum)\s/],
  [["dnf", "yum", "zypper"], /(?:^|[\s;&|(/])rpm\s+-/],
  [["apk"], /(?:^|[\s;&|(/])apk\s/],
  [["zypper"], /(?:^|[\s;&|(/])zypper\s/],
  [["pacman"], /(?:^|[\s;&|(/])pacman\s/],
];

/**
 * Whether commands can work on a host, as far as it is known: none needs a package manager, init system or program that
 * it lacks.
 */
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

/** A fix that has worked on the host is usable there, even if the profile says that a program is missing. */
export function canRunOnHost({ commands }: { commands: string[] }, { fromHost, standing, profile }: Applying): boolean {
  return (fromHost && standing === "active") || suitsHost(commands, profile);
}
