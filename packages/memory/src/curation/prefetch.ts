import { volatileSlotsIn } from "../commands/volatile.ts";
import { hostId } from "../kinds/host/merge.ts";
import type { Run } from "../kinds/kind.ts";
import { prefetchAlike } from "../kinds/lesson/alike-index.ts";
import { fixKey, keyIn, lessonId, warningsId } from "../kinds/lesson/ids.ts";
import type { RecordFinding } from "../kinds/record.ts";
import { RECORD_COUNTS, RECORDS, recentKey } from "../kinds/stored.ts";
import { TOMBSTONES } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";

/** Reads, in three round trips, the docs that `mergeFindings` will probably read one by one. */
export async function prefetchFor(
  writer: RecordWriter,
  run: Pick<Run, "task" | "labels">,
  findings: RecordFinding[],
): Promise<void> {
  const attempts = findings.flatMap((finding) => {
    if (finding.kind === "lesson") return finding.lesson;
    if (finding.kind !== "blame") return [];
    return {
      commands: finding.commands,
      slots: finding.slots ?? volatileSlotsIn(finding.commands, run.task),
      errors: [],
    };
  });
  const ids = findings.flatMap((finding) => {
    if (finding.kind === "cleared-warning") return warningsId(run.task, run);
    if (finding.kind === "trial") return finding.recordId;
    return finding.kind === "host" ? hostId(finding.name) : [];
  });
  ids.push(...attempts.map((attempt) => lessonId(keyIn(run, fixKey(attempt, run.task)))));
  const [, ...alike] = await Promise.all([
    writer.transaction.load([RECORD_COUNTS, ...ids.flatMap((id) => [RECORDS + id, TOMBSTONES + id])]),
    ...attempts.map((attempt) => prefetchAlike(writer, attempt, run.task, attempt.errors)),
  ]);
  // A record that changes moves in the list of recent ones.
  const likeliest = await Promise.all(
    [...ids, ...alike.flatMap((each) => each.slice(0, 1))].map((id) => writer.get(id)),
  );
  await writer.transaction.load(likeliest.flatMap((record) => (record ? recentKey(record) : [])));
}
