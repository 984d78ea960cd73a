import type { RecordChange } from "@evolver/core";
import { hostId } from "../kinds/host/merge.ts";
import { kindOf } from "../kinds/index.ts";
import type { Run } from "../kinds/kind.ts";
import { dropCorrectedExamples, isProcedure, type Procedure } from "../kinds/lesson/correction.ts";
import { fixKey, fixOf, lessonId, placeFor, warningsId } from "../kinds/lesson/identity.ts";
import { applyLesson, blamedLesson, clearWarnings } from "../kinds/lesson/merge.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";
import type { RecordFinding } from "../kinds/record.ts";
import { RECORD_COUNTS, RECORDS } from "../kinds/stored.ts";
import { TOMBSTONES } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import type { Learned } from "./learner.ts";
import { triedRecord } from "./trials.ts";

/** A host comes before the lesson that notes its platform, and a run's own lesson before other evidence for it. */
const FIRST: RecordFinding["kind"][] = ["host", "lesson", "trial", "blame", "cleared-warning", "fact"];

/** Merges one run's findings into the records, and lists the trials that they amount to. */
export async function mergeFindings(writer: RecordWriter, run: Run, findings: RecordFinding[]): Promise<Learned> {
  const changes = new Map<string, RecordChange>();
  const own = findings.find((finding) => finding.kind === "lesson");
  const place = own && (await placeFor(writer, fixKey(own.lesson, run.task), run.task, own.lesson.errors, own.ok));
  const learned: Learned = { changes: [], trials: [], forgotten: place === "forgotten" };

  function note(change: RecordChange | "forgotten" | undefined): void {
    if (change === "forgotten") learned.forgotten = true;
    else if (change && !changes.has(change.id)) changes.set(change.id, change);
  }

  /** A run is one trial of a record, however many findings name it. */
  function tried(record: Procedure | undefined, ok: boolean | null, host: string | undefined): void {
    if (!record || learned.trials.some((trial) => trial.record === record.id)) return;
    const { id, kind } = record;
    learned.trials.push({ record: id, fix: fixOf(record), host, ok });
    const change = changes.get(id)?.change ?? "confirmed";
    changes.set(id, { id, kind, change: ok === false && change !== "created" ? "blamed" : change });
  }

  const rank = ({ kind }: RecordFinding): number => (FIRST.includes(kind) ? FIRST.indexOf(kind) : FIRST.length);
  for (const finding of findings.toSorted((a, b) => rank(a) - rank(b))) {
    if (finding.kind === "lesson") {
      const shown = await Promise.all(
        findings.flatMap((each) => (each.kind === "trial" ? writer.get(each.recordId) : [])),
      );
      const { change, tried: id } = await applyLesson(writer, finding, run, shown.filter(isProcedure));
      note(change);
      learned.lesson ??= id;
      if (id !== undefined) tried(await writer.get<Lesson>(id), finding.ok, finding.host);
    } else if (finding.kind === "trial") {
      // A distilled skill shares its lesson's evidence, so its trial counts for the lesson.
      const shown = await triedRecord(writer, finding.recordId);
      const origin = shown?.kind === "skill" && shown.lesson ? await triedRecord(writer, shown.lesson) : undefined;
      tried(origin ?? shown, finding.ok, run.host);
    } else if (finding.kind === "blame") tried(await blamedLesson(writer, finding.commands, run), false, finding.host);
    else if (finding.kind === "cleared-warning") note(await clearWarnings(writer, finding.commands, run));
    else {
      // A forgotten fix must not come back as the name of one of the host's programs.
      const hidden = finding.kind === "host" && learned.forgotten && { seen: { ...finding.seen, programs: [] } };
      note(await kindOf(finding).learn?.(writer, { ...finding, ...hidden }, run));
    }
  }
  const hosts = findings.flatMap((finding) => (finding.kind === "host" ? finding.name : []));
  if (own) await dropCorrectedExamples(writer, own.lesson, hosts);
  return { ...learned, changes: [...changes.values()] };
}

/** The docs that `mergeFindings` will probably read. */
export function keysLikelyRead(task: string, findings: RecordFinding[]): string[] {
  const ids = findings.flatMap((finding) => {
    if (finding.kind === "lesson") return lessonId(fixKey(finding.lesson, task));
    if (finding.kind === "cleared-warning") return warningsId(task);
    return finding.kind === "host" ? hostId(finding.name) : [];
  });
  return [RECORD_COUNTS, ...ids.flatMap((id) => [RECORDS + id, TOMBSTONES + id])];
}
