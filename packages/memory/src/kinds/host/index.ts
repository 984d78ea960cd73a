import { canonicalHost } from "@evolver/core";
import { appraiseByAge } from "../../evidence/confidence.ts";
import { firstVersion, withEpisode } from "../fields.ts";
import { IMPORT_REASON, type Kind } from "../kind.ts";
import { tombstoneOf } from "../tombstones.ts";
import { hostId, mergedHost } from "./merge.ts";
import { missingOn } from "./platform.ts";
import type { Host, HostFinding } from "./schema.ts";

export const hostKind: Kind<Host, HostFinding> = {
  empty: (now) => ({ programs: [], seenAt: now }),
  editable: {},
  content: (host) => ({
    os: host.os?.value,
    packageManager: host.packageManager?.value,
    init: host.init?.value,
    missing: missingOn(host),
    notes: host.notes?.map(({ text }) => text),
  }),
  appraise: ({ seenAt, pinned }, now) => appraiseByAge(seenAt, pinned, now),
  title: ({ name }) => name,

  identify: (_, draft) => ({ ...draft, id: hostId(draft.name) }),

  async learn(writer, { name, seen }, { id: episode, at }) {
    const id = hostId(name);
    const old = await writer.get<Host>(id);
    if (!old && (await tombstoneOf(writer, id))) return undefined;
    const dated = (value: string | undefined): Host["os"] => (value === undefined ? undefined : { value, at });
    const first: Host = {
      ...firstVersion(writer.now),
      kind: "host",
      id,
      name: canonicalHost(name),
      programs: [],
      seenAt: at,
    };
    const next = mergedHost(old ?? first, {
      os: dated(seen.os),
      packageManager: dated(seen.packageManager),
      init: dated(seen.init),
      programs: seen.programs.map((program) => ({ ...program, at })),
      notes: seen.notes?.map((note) => ({ ...note, at })),
      seenAt: at,
    });
    return writer.revise(old, withEpisode(next, episode), "The host has changed.");
  },

  placeImport: async (_, theirs) => ({ ...theirs, id: hostId(theirs.name) }),
  mergeImport: (writer, ours, theirs) => writer.revise(ours, mergedHost(ours, theirs), IMPORT_REASON),
  restored: ({ os, packageManager, init, programs, notes }) => ({ os, packageManager, init, programs, notes }),
};
