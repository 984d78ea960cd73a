import { isEvolverError } from "@evolver/core";
import { asLoose } from "../../transcripts/loose.ts";
import { countKept, type Job, valuesOf } from "../job.ts";
import { faultOf } from "../problem.ts";
import type { Input } from "../sources.ts";
import { lineSchema } from "./format.ts";

export async function importExport(job: Job, input: Input): Promise<void> {
  job.report.formats.push("export");
  const problemsBefore = job.report.problems;
  const values = valuesOf(job, input);
  const at = { line: 1, header: undefined as unknown, type: undefined as unknown, episodes: false };
  let waiting = 0;

  // `values` is pulled by hand, so that it outlives an import that a line has stopped.
  async function* lines(): AsyncGenerator<unknown> {
    if (at.header) yield at.header;
    for (let next = await values.next(); !next.done; next = await values.next()) {
      const { value, line } = next.value;
      const fields = asLoose(value);
      const fault = "evolver" in fields ? undefined : lineSchema.safeParse(value).error;
      Object.assign(at, { line, type: fields.type });
      if (fault) job.fail({ line, ...faultOf(fault) });
      // An episode counts once, so it must not count while the record that it counts toward may be missing.
      else if (fields.type === "episode" && !at.episodes && job.report.problems > problemsBefore) waiting++;
      else {
        at.episodes ||= fields.type === "episode";
        yield value;
        if ("evolver" in fields) at.header = value;
      }
    }
  }

  try {
    for (let done = false; !done; ) {
      try {
        const merged = await job.evolver.import(lines(), { addOnly: job.additions.addOnly });
        countKept(job.report, merged.kept);
        for (const count of ["records", "episodes", "skipped"] as const) job.report[count] += merged[count];
        done = true;
      } catch (error) {
        if (!at.header || !isEvolverError(error, "invalid_input")) throw error;
        job.fail({ line: at.line, message: error.message });
        // The next call does not know which lessons the records became, so the episodes that are left must wait.
        at.episodes = false;
      }
    }
  } finally {
    await values.return(undefined);
  }
  if (waiting > 0) job.fail({ message: `${waiting} episodes wait until the lines above are mended` });
  else if (at.type !== "end")
    job.fail({ line: at.line, message: "the export is cut off here. Import a whole one for the rest" });
}
