import type { Host } from "./records.ts";

const MAX_PROGRAMS = 300;

/** Pure. For each trait and program, the later sighting holds. */
export function mergedHost(
  host: Host,
  seen: Pick<Host, "os" | "packageManager" | "init" | "programs" | "seenAt">,
): Host {
  const later = <T extends { at: string }>(old: T | undefined, next: T | undefined): T | undefined =>
    next && (!old || next.at >= old.at) ? next : old;
  const programs = new Map(host.programs.map((program) => [program.name, program]));
  for (const program of seen.programs) {
    const old = programs.get(program.name);
    const next = later(old, program) ?? program;
    programs.set(program.name, { ...next, usage: next.present ? (next.usage ?? old?.usage) : undefined });
  }
  // "centos", from a trace, does not replace "centos 7", nor does the package manager that it implies.
  const vaguer = seen.os !== undefined && host.os?.value.startsWith(`${seen.os.value} `) === true;
  const manager = later(host.packageManager, vaguer ? undefined : seen.packageManager) ?? seen.packageManager;
  return {
    ...host,
    os: vaguer ? host.os : later(host.os, seen.os),
    packageManager: manager,
    init: later(host.init, seen.init),
    programs: [...programs.values()].slice(-MAX_PROGRAMS),
    seenAt: seen.seenAt.localeCompare(host.seenAt) > 0 ? seen.seenAt : host.seenAt,
  };
}
