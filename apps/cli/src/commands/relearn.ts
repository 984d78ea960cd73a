import { isEvolverError } from "@evolver/core";
import type { RelearnReport } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { learnPending } from "../parts/learn-pending.ts";
import { warnIfReembedNeeded } from "../parts/reembed-hint.ts";
import type { Context } from "../program/context.ts";
import { INTERRUPTED } from "../terminal/interrupts.ts";
import { count, lines, number, type Text } from "../terminal/text.ts";

export async function relearn(context: Context): Promise<void> {
  const { out, interrupts } = context;
  const evolver = await openEvolver(context, "learn", { background: false });
  const total = (await evolver.stats()).episodes.learned;
  let done = 0;
  function onProgress({ relearned, kept, failed, resumed }: RelearnReport): void {
    done = relearned + kept + failed;
    // A report does not say how far an interrupted pass had come.
    if (resumed) out.progress("Going on. Episodes relearned:", done);
    else out.progress(`Relearning ${number(done)} of ${number(total)}`, done, total);
  }

  out.progress("Relearning");
  let report: RelearnReport;
  try {
    report = await interrupts.during((signal) => evolver.relearn({ signal, onProgress }));
  } catch (error) {
    if (!isEvolverError(error, "aborted")) throw error;
    out.note(`Stopped after ${count(done, "episode")}. Run "evolver relearn" again to go on from here.`);
    return context.exitWith(INTERRUPTED);
  }
  out.result(report, () => summary(report));
  await interrupts.during((signal) => learnPending(context, evolver, signal));
  if (context.settings.embedder) warnIfReembedNeeded(context, await evolver.stats());
  if (report.failed > 0) context.exitWith(1);
}

function summary({ relearned, kept, failed, resumed }: RelearnReport): Text {
  return lines(
    `Relearned ${count(relearned, "episode")}${resumed ? ", going on from where it was stopped" : ""}.`,
    kept > 0 && `Kept ${count(kept, "episode")} whose lesson a person edited or pinned.`,
    failed > 0 && `Could not relearn ${count(failed, "episode")}. What was learned before stays.`,
  );
}
