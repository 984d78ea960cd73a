import { canonicalHost, parseInput } from "@evolver/core";
import { noEvidence } from "../evidence.ts";
import { type MemoryRecord, type RecordKind, recordSchema } from "../records.ts";
import { digest } from "./keys.ts";

type RecordOf<K extends RecordKind> = Extract<MemoryRecord, { kind: K }>;

/** A record with any field left out but its kind. */
export type RecordDraft = { [K in RecordKind]: { kind: K } & Partial<RecordOf<K>> }[RecordKind];

export const hostId = (name: string): string => `host-${digest(canonicalHost(name))}`;

/** A first version, with what the draft leaves out empty. It is not validated. */
export function newRecord<D extends RecordDraft & { id: string }>(draft: D, now: string): RecordOf<D["kind"]> {
  const procedure = {
    type: "general",
    tasks: [],
    errors: [],
    commands: [],
    checks: [],
    avoid: [],
    evidence: noEvidence(),
  };
  const empty = {
    lesson: { ...procedure, lookups: [], volatile: [], platform: {} },
    skill: procedure,
    fact: { subject: "", attribute: "", value: "", source: "user", confirmedAt: now },
    preference: { reason: "", tasks: [], confirmedAt: now },
    host: { programs: [], seenAt: now },
  }[draft.kind];
  const given = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined));
  const common = { version: 1, createdAt: now, updatedAt: now, episodes: [], pinned: false, edited: false };
  return withCanonicalHost({ ...common, ...empty, ...given } as unknown as RecordOf<D["kind"]>);
}

/** The record with the host that it is about in its one spelling. */
export function withCanonicalHost<T extends MemoryRecord>(record: T): T {
  if (record.kind === "host" && typeof record.name === "string") return { ...record, name: canonicalHost(record.name) };
  return "host" in record && typeof record.host === "string" ? { ...record, host: canonicalHost(record.host) } : record;
}

/** Throws `invalid_input`, naming the field at fault. */
export function parseRecord(input: unknown): MemoryRecord {
  return parseInput(recordSchema, input, "record");
}
