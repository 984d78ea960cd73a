import type { RecordChange } from "@evolver/core";
import type { Host } from "@evolver/memory";
import { type Book, hostId, newRecord } from "@evolver/memory/internal";
import type { HostSighting } from "../api/stage.ts";
import { goneOf } from "./gone.ts";
import { laterTime, revise, withEpisode } from "./revise.ts";

const MAX_PROGRAMS = 300;

export async function applyHost(
  book: Book,
  name: string,
  seen: HostSighting,
  at: string,
  episodeId: string,
): Promise<RecordChange | undefined> {
  const id = hostId(name);
  const old = await book.get<Host>(id);
  if (!old && (await goneOf(book, id))) return undefined;
  const dated = (value: string | undefined): Host["os"] => (value === undefined ? undefined : { value, at });
  const sighted = {
    os: dated(seen.os),
    packageManager: dated(seen.packageManager),
    init: dated(seen.init),
    programs: seen.programs.map((program) => ({ ...program, at })),
    seenAt: at,
  };
  const base = old ?? newRecord({ kind: "host", id, name, seenAt: at }, book.now);
  return revise(book, old, withEpisode(mergedHost(base, sighted), episodeId), "The host has changed.");
}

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
    seenAt: laterTime(host.seenAt, seen.seenAt),
  };
}
