import { canonicalHost } from "@evolver/core";
import { digest } from "../../storage/keys.ts";
import type { Host } from "./schema.ts";
import { joinedUsage } from "./usage.ts";

const MAX_PROGRAMS = 300;
const MAX_NOTES = 6;

export const hostId = (name: string): string => `host-${digest(canonicalHost(name))}`;

/** Pure. For each trait and program, the later observation holds. */
export function mergedHost(
  host: Host,
  seen: Pick<Host, "os" | "packageManager" | "init" | "programs" | "notes" | "seenAt">,
): Host {
  const later = <T extends { at: string }>(old: T | undefined, next: T | undefined): T | undefined =>
    next && (!old || next.at >= old.at) ? next : old;
  const programs = new Map(host.programs.map((program) => [program.name, program]));
  for (const program of seen.programs) {
    const old = programs.get(program.name);
    const next = later(old, program) ?? program;
    programs.set(program.name, { ...next, usage: next.present ? joinedUsage(old?.usage, next.usage) : undefined });
  }
  const notes = new Map(host.notes?.map((note) => [note.topic, note]));
  for (const note of seen.notes ?? []) notes.set(note.topic, later(notes.get(note.topic), note) ?? note);
  // A guess such as "centos" does not replace "centos 7", and nor does the package manager that follows from the guess.
  const vaguer = seen.os !== undefined && host.os?.value.startsWith(`${seen.os.value} `) === true;
  const manager = later(host.packageManager, vaguer ? undefined : seen.packageManager) ?? seen.packageManager;
  return {
    ...host,
    os: vaguer ? host.os : later(host.os, seen.os),
    packageManager: manager,
    init: later(host.init, seen.init),
    programs: [...programs.values()].slice(-MAX_PROGRAMS),
    ...(notes.size > 0 && { notes: [...notes.values()].slice(-MAX_NOTES) }),
    seenAt: seen.seenAt.localeCompare(host.seenAt) > 0 ? seen.seenAt : host.seenAt,
  };
}
