import type { RecordChange } from "@evolver/core";
import type { Host } from "@evolver/memory";
import { type Book, hostId, mergedHost, newRecord } from "@evolver/memory/internal";
import type { HostSighting } from "../api/stage.ts";
import { goneOf } from "./gone.ts";
import { revise, withEpisode } from "./revise.ts";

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
