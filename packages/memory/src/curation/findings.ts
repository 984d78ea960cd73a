import type { RecordChange } from "@evolver/core";
import { mentions, type Slot, valuesOf } from "../commands/slots.ts";
import { volatileSlotsIn } from "../commands/volatile.ts";
import { kindOf } from "../kinds/index.ts";
import type { Run } from "../kinds/kind.ts";
import { dropCorrectedExamples, type Procedure } from "../kinds/lesson/correction.ts";
import { mayHaveFollowed } from "../kinds/lesson/identity.ts";
import { fixKey } from "../kinds/lesson/ids.ts";
import { applyLesson, blamedLesson, clearWarnings, overrule, placeRun } from "../kinds/lesson/merge.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";
import type { RecordFinding } from "../kinds/record.ts";
import { followedRunbooks } from "../kinds/runbook/followed.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { sketchOf, termsOf } from "../text/terms.ts";
import type { Learned } from "./learner.ts";
import { triedRecord } from "./trials.ts";

/** A host comes before the lesson that notes its platform, and a run's own lesson before other evidence for it. */
const FIRST: RecordFinding["kind"][] = ["host", "lesson", "trial", "blame", "cleared-warning", "fact"];

/** Merges one run's findings into the records, and lists the trials that they amount to. */
export async function mergeFindings(writer: RecordWriter, run: Run, findings: RecordFinding[]): Promise<Learned> {
  const changes = new Map<string, RecordChange>();
  const own = findings.find((finding) => finding.kind === "lesson");
  const followed = await Promise.all(
    findings.flatMap((each) => (each.kind === "trial" ? writer.get(each.recordId) : [])),
  );
  const shown = followed.filter((record) => record?.kind === "lesson");
  const ownPlace = own && (await placeRun(writer, own, run, shown));
  const learned: Learned = { changes: [], trials: [], forgotten: ownPlace === "forgotten" };

  function note(change: RecordChange | "forgotten" | undefined): void {
    if (change === "forgotten") learned.forgotten = true;
    else if (change && !changes.has(change.id)) changes.set(change.id, change);
  }

  /** A run is one trial of a record, however many findings name it. */
  function tried(
    record: Procedure | undefined,
    ok: boolean | null,
    host: string | undefined,
    values: string[] = [],
  ): void {
    if (!record || learned.trials.some((trial) => trial.record === record.id)) return;
    const { id, kind } = record;
    const named = sketchOf(termsOf(values.filter((value) => mentions(run.task, value)).join(" ")));
    learned.trials.push({
      record: id,
      fix: fixKey(record),
      host,
      ok,
      ...(named.length > 0 && { values: named.join(" ") }),
    });
    const change = changes.get(id)?.change ?? "confirmed";
    changes.set(id, { id, kind, change: ok === false && change !== "created" ? "blamed" : change });
  }

  const rank = ({ kind }: RecordFinding): number => (FIRST.includes(kind) ? FIRST.indexOf(kind) : FIRST.length);
  for (const finding of findings.toSorted((a, b) => rank(a) - rank(b))) {
    if (finding.kind === "lesson") {
      const place = finding === own && ownPlace ? ownPlace : await placeRun(writer, finding, run, shown);
      const { change, tried: id } =
        place === "forgotten" ? { change: place, tried: undefined } : await applyLesson(writer, finding, run, place);
      note(change);
      learned.lesson ??= id;
      if (id !== undefined)
        tried(await writer.get<Lesson>(id), finding.ok, finding.host, lasting(finding.lesson.slots));
    } else if (finding.kind === "trial") {
      // A distilled skill shares its lesson's evidence, so its trial counts for the lesson.
      const record = await triedRecord(writer, finding.recordId);
      const origin = record?.kind === "skill" && record.lesson ? await triedRecord(writer, record.lesson) : undefined;
      const replaced = finding.fix !== undefined && record?.edited && fixKey(record) !== finding.fix;
      const procedure = origin ?? record;
      const attempt = own?.lesson ?? { commands: [], slots: [], errors: run.errors };
      // `apply` names the fix that it ran. Any other run is only seen to take the same steps.
      const another =
        finding.fix === undefined && procedure?.kind === "lesson" && !mayHaveFollowed(procedure, attempt, run.task);
      if (!replaced && !another) tried(procedure, finding.ok, finding.host ?? run.host, finding.values);
    } else if (finding.kind === "blame") {
      const { commands, slots = volatileSlotsIn(commands, run.task), host } = finding;
      tried(await blamedLesson(writer, { commands, slots, errors: run.errors }, run), false, host, lasting(slots));
    } else if (finding.kind === "cleared-warning") note(await clearWarnings(writer, finding.commands, run));
    else if (finding.kind === "overruled") {
      if (!learned.trials.some(({ record, ok }) => record === finding.recordId && ok))
        note(await overrule(writer, finding.recordId));
    } else if (finding.kind === "commands") {
      for (const { runbook, key, ok } of await followedRunbooks(
        writer,
        finding,
        [run.task, ...run.errors].join("\n"),
      )) {
        learned.trials.push({ record: runbook.id, fix: key, host: run.host, ok });
        note({ id: runbook.id, kind: "runbook", change: ok === false ? "blamed" : "confirmed" });
      }
    } else {
      // A forgotten fix must not come back as the name of one of the host's programs.
      const hidden = finding.kind === "host" &&
        learned.forgotten && { seen: { ...finding.seen, programs: [], notes: [] } };
      note(await kindOf(finding).learn?.(writer, { ...finding, ...hidden }, run));
    }
  }
  const hosts = findings.flatMap((finding) => (finding.kind === "host" ? finding.name : []));
  if (own) await dropCorrectedExamples(writer, own.lesson, hosts);
  return { ...learned, changes: [...changes.values()] };
}

const lasting = (slots: Slot[]): string[] => Object.values(valuesOf(slots.filter(({ varies }) => !varies)));
