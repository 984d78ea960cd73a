import { canonicalHost } from "@evolver/core";
import type { Evidence } from "../evidence/trials.ts";
import { withCanonicalHost } from "./index.ts";
import type { MemoryRecord } from "./record.ts";

/** In format 1, the part of a lesson's evidence that was about commands which a person had since replaced. */
type Replaced = Omit<Evidence, "recent"> & { episodes: string[] };

/** Pure. A record of any format as this one stores it: each host in its one spelling, and no time later than `now`. */
export function upgradedRecord(given: MemoryRecord & { replaced?: Replaced }, now: string): MemoryRecord {
  const { replaced, ...rest } = given;
  const record = withCanonicalHost(rest as MemoryRecord);
  const past = (time: string): string => (time > now ? now : time);
  const dated = <T extends { at: string }>(item: T): T => ({ ...item, at: past(item.at) });
  if ("confirmedAt" in record) return { ...record, confirmedAt: past(record.confirmedAt) };
  if (record.kind === "host") {
    const { os, packageManager, init, programs, seenAt } = record;
    return {
      ...record,
      ...(os && { os: dated(os) }),
      ...(packageManager && { packageManager: dated(packageManager) }),
      ...(init && { init: dated(init) }),
      programs: programs.map(dated),
      seenAt: past(seenAt),
    };
  }
  if (!("evidence" in record)) return record;
  const evidence = replaced ? without(record.evidence, replaced) : record.evidence;
  const recent = evidence.recent.map((trial) =>
    dated(trial.host ? { ...trial, host: canonicalHost(trial.host) } : trial),
  );
  return { ...record, evidence: { ...evidence, recent } };
}

function without(evidence: Evidence, replaced: Replaced): Evidence {
  const since = (field: "successes" | "failures" | "unknown"): number => Math.max(0, evidence[field] - replaced[field]);
  const recent = evidence.recent.filter(({ episode }) => !replaced.episodes.includes(episode));
  return { successes: since("successes"), failures: since("failures"), unknown: since("unknown"), recent };
}
