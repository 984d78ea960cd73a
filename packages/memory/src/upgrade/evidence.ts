import { storageOf } from "../curation/commit.ts";
import type { MemoryContext } from "../curation/context.ts";
import type { CountedRun } from "../curation/learner.ts";
import { putEvidence, trialOf, triedRecord } from "../curation/trials.ts";
import { addTrial, hostTrialsPrefix, keepForHost } from "../evidence/host-trials.ts";
import { noEvidence } from "../evidence/trials.ts";
import { dropOldExamples } from "../kinds/host/examples.ts";
import { type Procedure, triedPresentFix } from "../kinds/lesson/correction.ts";
import { historyPrefix, storedIn } from "../kinds/stored.ts";
import type { RecordWriter } from "../kinds/writer.ts";

const PER_COMMIT = 200;

/**
 * Mends the evidence from what every run counted for. Format 1 dropped a host's trials in a large fleet, and could keep
 * the counts of commands that a person had corrected.
 */
export async function upgradeEvidence(context: MemoryContext): Promise<void> {
  const { documents, learner, write } = context;
  if (!learner) return;
  await learner.upgrade(storageOf(context));
  const corrected = new Set<string>();
  const batch: CountedRun[] = [];
  const flush = async (runs: CountedRun[]): Promise<void> =>
    write(async (writer) => {
      for (const run of runs) for (const id of await keepHostTrials(writer, run)) corrected.add(id);
    });
  for await (const run of learner.countedRuns(documents))
    if (batch.push(run) === PER_COMMIT) await flush(batch.splice(0));
  await flush(batch);
  if (corrected.size > 0) await write((writer) => recount(writer, learner.countedRuns(documents), corrected));
}

/** Returns the records whose commands were corrected after this run. */
async function keepHostTrials(writer: RecordWriter, run: CountedRun): Promise<string[]> {
  const corrected: string[] = [];
  for (const tried of run.trials) {
    const record = await triedRecord(writer, tried.record);
    if (!record) continue;
    if (!(await triedPresentFix(writer, record, tried, run.learnedAt))) corrected.push(record.id);
    else if (record.evidence.recent.every(({ episode }) => episode !== run.id))
      await keepForHost(writer.transaction, record, trialOf(run, tried));
  }
  return corrected;
}

/** Counts corrected records afresh. They are read first, so a run that is learned meanwhile makes this start again. */
async function recount(writer: RecordWriter, runs: AsyncIterable<CountedRun>, ids: Set<string>): Promise<void> {
  const records = new Map<string, Procedure>();
  for (const id of ids) {
    const record = await triedRecord(writer, id);
    if (record) records.set(id, { ...record, evidence: noEvidence() });
    await writer.transaction.deleteAll(hostTrialsPrefix(id));
  }
  for await (const run of runs) {
    for (const tried of run.trials) {
      const record = records.get((await triedRecord(writer, tried.record))?.id ?? "");
      if (record && (await triedPresentFix(writer, record, tried, run.learnedAt)))
        records.set(record.id, await addTrial(writer.transaction, record, trialOf(run, tried)));
    }
  }
  for (const record of records.values()) {
    await putEvidence(writer, record);
    const earlier: string[] = [];
    for await (const doc of writer.transaction.each(historyPrefix(record.id)))
      earlier.push(...(storedIn(doc).record as Procedure).commands);
    await dropOldExamples(writer, earlier, record.commands);
  }
}
