import { parseInput } from "@evolver/core";
import { noEvidence } from "../evidence.ts";
import { type MemoryRecord, type RecordKind, recordSchema } from "../records.ts";
import { digest } from "./keys.ts";

type RecordOf<K extends RecordKind> = Extract<MemoryRecord, { kind: K }>;

/** A record with any field left out but its kind. */
export type RecordDraft = { [K in RecordKind]: { kind: K } & Partial<RecordOf<K>> }[RecordKind];

export const hostId = (name: string): string => `host-${digest(name)}`;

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
  return { ...common, ...empty, ...given } as unknown as RecordOf<D["kind"]>;
}

/** Throws `invalid_input`, naming the field at fault. */
export function parseRecord(input: unknown): MemoryRecord {
  return parseInput(recordSchema, input, "record");
}
