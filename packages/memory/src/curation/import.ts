import { isDeepStrictEqual } from "node:util";
import { mapStrings } from "@evolver/core";
import { noEvidence } from "../evidence/trials.ts";
import { kindOf, saysTheSame, withCanonicalHost, wordingsOf } from "../kinds/index.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { historyKey } from "../kinds/stored.ts";
import { redirect, TOMBSTONES, tombstoneOf } from "../kinds/tombstones.ts";
import { upgradedRecord } from "../kinds/upgrade-record.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { checked } from "./edit.ts";
import type { RecordLine } from "./export.ts";
import { propose, REJECTED } from "./proposals.ts";
import type { Proposal } from "./types.ts";

/** Names and hashes, which the redactor must leave alone. */
const NAMES = new Set(
  "id kind type host name episode episodes recordId lesson skill mergedInto values user file".split(" "),
);
const ID_FIELDS = new Set(["id", "recordId", "lesson"]);

/**
 * Redacts and validates a line, which may have been written with another redactor or by hand. Gives its texts to embed.
 */
export function prepareLine(
  given: RecordLine,
  redact: (text: string) => string,
): { line: RecordLine; texts: string[] } {
  const line = mapStrings(given, (text, key) => (NAMES.has(key) ? text : redact(text)));
  // A slot may be called `name` or `host`, and its value is still text.
  for (const { record } of line.type === "record" ? [line, ...line.history] : [])
    for (const example of record.kind === "lesson" ? record.examples : [])
      example.values = mapStrings(example.values, (text) => redact(text));
  return { line, texts: line.type === "record" ? wordingsOf(checked(line.record)) : [] };
}

export async function importLine(
  writer: RecordWriter,
  given: RecordLine,
  ids: Map<string, string>,
  addOnly = false,
): Promise<boolean | "kept"> {
  const placed = given.type === "record" ? { ...given, record: await place(writer, given.record, ids) } : given;
  const line = mapStrings(placed, (text, key) => (ID_FIELDS.has(key) && ids.get(text)) || text);
  if (line.type === "record") return mergeRecord(writer, line, addOnly);
  if (line.type === "rejected") await writer.transaction.set(REJECTED + line.id, {});
  if (line.type === "proposal" && (await stillApplies(writer, line.proposal as Proposal)))
    await propose(writer, line.proposal as Proposal);
  // A record that the exporting memory forgot is not deleted here.
  if (line.type === "gone" && !(await writer.get(line.id)) && !(await tombstoneOf(writer, line.id))) {
    const { type: _, ...tombstone } = line;
    writer.transaction.put(TOMBSTONES + line.id, tombstone);
  }
  return false;
}

/** Notes which id the record has here, and returns it under the id that it came with. */
async function place(writer: RecordWriter, given: MemoryRecord, ids: Map<string, string>): Promise<MemoryRecord> {
  const theirs = upgradedRecord(given, writer.now);
  const placed = (await kindOf(theirs).placeImport?.(writer, theirs, ids)) ?? theirs;
  ids.set(given.id, placed.id);
  const respelled = withCanonicalHost(given);
  // If the id was hashed from another spelling of the host, keep it as an alias of the record.
  if (placed.id !== given.id && !isDeepStrictEqual(respelled, given) && !(await tombstoneOf(writer, given.id)))
    await redirect(writer, given.id, placed.id);
  return { ...placed, id: given.id };
}

/** Takes in a record's content. Its evidence comes with the runs. */
async function mergeRecord(
  writer: RecordWriter,
  { record, by, history }: Extract<RecordLine, { type: "record" }>,
  addOnly: boolean,
): Promise<boolean | "kept"> {
  const kind = kindOf(record);
  const earlier = history.filter(
    (each) => each.record.id === record.id && each.record.kind === record.kind && each.record.version < record.version,
  );
  const ours = await writer.get(record.id);
  if (ours && addOnly && wouldOverwrite(ours, record)) return "kept";
  if (ours) {
    const versions = earlier.map((each) => each.record);
    const change = ours.kind === record.kind ? await kind.mergeImport?.(writer, ours, record, versions) : undefined;
    return change !== undefined && change.change !== "confirmed";
  }
  const tombstone = await tombstoneOf(writer, record.id);
  if (tombstone && (kind.isBarred?.(record, tombstone) ?? true)) return false;
  for (const version of earlier) writer.transaction.put(historyKey(record.id, version.record.version), version);
  await writer.put("evidence" in record ? { ...record, evidence: noEvidence() } : record, by);
  return true;
}

/** Lessons that nobody edited are only joined, and a host's profile is only what was last seen. */
function wouldOverwrite(ours: MemoryRecord, theirs: MemoryRecord): boolean {
  if (ours.kind === "host" || saysTheSame(ours, theirs)) return false;
  if (theirs.edited && (!ours.edited || theirs.updatedAt > ours.updatedAt)) return true;
  if ("confirmedAt" in ours && "confirmedAt" in theirs) return theirs.confirmedAt > ours.confirmedAt;
  return ours.kind === "runbook" && theirs.updatedAt > ours.updatedAt;
}

async function stillApplies(writer: RecordWriter, proposal: Proposal): Promise<boolean> {
  if (proposal.kind !== "change") return true;
  const record: Record<string, unknown> | undefined = await writer.get(proposal.recordId);
  return (
    record !== undefined &&
    Object.entries(proposal.before).every(([field, was]) => isDeepStrictEqual(record[field] ?? "", was))
  );
}
