import { EvolverError, mapStrings, parseInput } from "@evolver/core";
import { noEvidence } from "../evidence/trials.ts";
import { firstVersion } from "../kinds/fields.ts";
import { saysTheSame, wordingsOf } from "../kinds/index.ts";
import { withSummedEvidence } from "../kinds/runbook/evidence.ts";
import { contentOfRunbook, fingerprintsOf, runbookId } from "../kinds/runbook/index.ts";
import { type Runbook, runbookDraftSchema } from "../kinds/runbook/schema.ts";
import { RECORDS, storedIn } from "../kinds/stored.ts";
import { TOMBSTONES, type Tombstone, tombstoneOf } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import type { MemoryContext } from "./context.ts";
import { type FoundRunbook, planSync } from "./plan-sync.ts";
import type { RunbookChanges, RunbookSync } from "./types.ts";

/** Holds the trials of a runbook whose file is gone, since a change of branch may bring it back. */
const RETIRED = "retired/";
const PER_COMMIT = 25;

/** Each commit leaves every runbook whole, so an import that was interrupted is finished by the next. */
export async function syncRunbooks(context: MemoryContext, sync: RunbookSync): Promise<RunbookChanges> {
  const { documents, redact } = context;
  const found = sync.runbooks.map(({ file, ...draft }) => ({
    ...mapStrings(parseInput(runbookDraftSchema, draft, "runbook"), (text) => redact(text)),
    ...(file !== undefined && { file }),
  }));
  const stored: Runbook[] = [];
  for await (const doc of documents.each({ prefix: `${RECORDS}runbook-` }))
    stored.push(storedIn(doc).record as Runbook);
  const vacated: Runbook[] = [];
  for (const old of stored) if (old.file !== undefined && (await sync.isVacated?.(old.file))) vacated.push(old);
  const { pairs, removed } = planSync(found, stored, vacated, sync.root);
  const tombstones = sync.restore ? [] : await documents.all<Tombstone>(`${TOMBSTONES}runbook-`);
  const forgotten = new Set(tombstones.flatMap(({ values = [] }) => values));

  const changes: RunbookChanges = {
    added: [],
    updated: [],
    moved: [],
    removed: [],
    kept: [],
    unchanged: 0,
    forgotten: 0,
  };
  const pending: [FoundRunbook, Runbook | undefined][] = [];
  for (const [each, old] of pairs) {
    // One that comes with no file may be a copy of one that has a file.
    const copy = each.file === undefined && stored.some((other) => isCopy(each, other));
    if (copy || (old && old.file === each.file && saysTheSame(old, { ...old, ...each }))) changes.unchanged++;
    else if (old && sync.addOnly) changes.differing = (changes.differing ?? 0) + 1;
    else if (!old && fingerprintsOf(each).some((print) => forgotten.has(print))) changes.forgotten++;
    else pending.push([each, old]);
  }
  for (let at = 0; at < pending.length; at += PER_COMMIT) {
    if (sync.signal?.aborted) throw new EvolverError("aborted", "Stopped. Import again for the rest.");
    const batch = pending.slice(at, at + PER_COMMIT);
    const texts = batch.flatMap(([each]) => wordingsOf({ kind: "runbook", ...each } as Runbook));
    const saved = await context.write(
      async (writer) => {
        const all = [];
        for (const [each, old] of batch) all.push(await save(writer, each, old?.id, sync.restore));
        return all;
      },
      await context.embed(texts, sync.signal),
    );
    for (const { change, runbook } of saved) changes[change].push(nameOf(runbook));
  }
  for (const old of sync.addOnly ? [] : removed) {
    if (!old.pinned) await context.write((writer) => retire(writer, old.id));
    changes[old.pinned ? "kept" : "removed"].push(nameOf(old));
  }
  return changes;
}

const isCopy = (found: FoundRunbook, other: Runbook): boolean =>
  other.file !== undefined && other.title === found.title && fingerprintsOf(other)[0] === fingerprintsOf(found)[0];

const nameOf = ({ id, title, file }: Runbook): RunbookChanges["added"][number] => ({ id, title, file });

async function save(
  writer: RecordWriter,
  found: FoundRunbook,
  known: string | undefined,
  restore = false,
): Promise<{ change: "added" | "updated" | "moved"; runbook: Runbook }> {
  const id = known ?? (await freeId(writer, found, restore));
  const old = await writer.get<Runbook>(id);
  const { trials = {} } = (await writer.transaction.get<Pick<Runbook, "trials">>(RETIRED + id)) ?? {};
  for (const key of [RETIRED + id, TOMBSTONES + id]) await writer.transaction.delete(key);
  const base = old ?? { ...firstVersion(writer.now), kind: "runbook" as const, id, trials, evidence: noEvidence() };
  const next = withSummedEvidence({ ...base, ...contentOfRunbook(found), ...(found.file && { file: found.file }) });
  const reworded = old && (old.title !== next.title || fingerprintsOf(old)[0] !== fingerprintsOf(next)[0]);
  const change = !old ? "added" : reworded || old.file === next.file ? "updated" : "moved";
  return { change, runbook: await writer.put(next, "import") };
}

/** An id that is free, or that another import has just given to this very runbook. */
async function freeId(writer: RecordWriter, found: FoundRunbook, restore: boolean): Promise<string> {
  for (let nth = 0; ; nth++) {
    const id = runbookId(found.title, nth);
    const holder = await writer.get<Runbook>(id);
    const prints = (await tombstoneOf(writer, id))?.values;
    const own = restore && fingerprintsOf(found).some((print) => prints?.includes(print));
    if (holder ? fingerprintsOf(holder)[1] === fingerprintsOf(found)[1] : !prints || own) return id;
  }
}

/** Its tombstone has no fingerprints, so it keeps old exports and mirrors from bringing it back, but not its own file. */
async function retire(writer: RecordWriter, id: string): Promise<void> {
  const runbook = await writer.get<Runbook>(id);
  if (!runbook) return;
  await writer.delete(id);
  await writer.transaction.set(TOMBSTONES + id, { id } satisfies Tombstone);
  if (Object.keys(runbook.trials).length > 0) await writer.transaction.set(RETIRED + id, { trials: runbook.trials });
}
