import { basename, dirname, sep } from "node:path";
import type { EpisodeInput } from "@evolver/core";
import type * as z from "zod";
import type { Evolver } from "../api/evolver.ts";
import { aiopsSchema, type Converted } from "./aiops.ts";
import { learnInputs } from "./episodes.ts";
import { importExport } from "./export/read-file.ts";
import { Additions, type Job, reporting, valuesOf } from "./job.ts";
import { readPage } from "./markdown/front-matter.ts";
import { formatOf, importRecord, importSoul } from "./markdown/import.ts";
import { type Fault, FileError, faultOf, stopIfAborted } from "./problem.ts";
import { type Input, inputsOf, JSON_FILES, peek, textOf } from "./sources.ts";
import type { ImportOptions, PathReport, Source } from "./types.ts";
import { replaceFile } from "./write.ts";

const NOTHING = "is no export, episode file, mirror, SKILL.md, Soul.md or aiops memory";

/**
 * Imports an export, a Markdown mirror, skills, a `Soul.md`, an aiops folder, episodes or transcripts. A problem stops
 * nothing else, and importing the same thing again changes nothing.
 */
export async function importPath(evolver: Evolver, source: Source, options: ImportOptions = {}): Promise<PathReport> {
  const report: PathReport = { formats: [], records: 0, episodes: 0, skipped: 0, problems: 0 };
  const additions = new Additions(evolver, options.replace ?? false);
  const failIn =
    (file: string) =>
    (fault: Fault): void => {
      report.problems++;
      options.onProblem?.({ ...fault, file });
    };
  const inputs = await inputsOf(source, [...JSON_FILES, "md"]);
  const skills = inputs.filter(({ file }) => isSkillFile(file)).map(({ file }) => dirname(file) + sep);
  const aiops = new Set(inputs.filter(({ file }) => aiopsSchema(file)).map(({ file }) => dirname(file)));
  for (const input of inputs) {
    const { file } = input;
    const job = { evolver, additions, report, signal: options.signal, fail: failIn(file) };
    const bundled = !isSkillFile(file) && skills.some((folder) => file.startsWith(folder) || folder === `.${sep}`);
    if (bundled || (aiops.has(dirname(file)) && !aiopsSchema(file))) continue;
    stopIfAborted(options.signal);
    if ("open" in input) await reporting(job, undefined, () => importInput(job, input));
    else job.fail(input);
  }
  if (report.formats.length === 0 && report.problems === 0)
    failIn(typeof source === "string" ? source : "(stream)")({ message: NOTHING });
  return { ...report, formats: [...new Set(report.formats)] };
}

const isSkillFile = (file: string): boolean => basename(file).toLowerCase() === "skill.md";

async function importInput(job: Job, unread: Input): Promise<void> {
  const { start, input } = await peek(unread, job.signal);
  const schema = aiopsSchema(input.file);
  if (/\.md$/i.test(input.file) || /^\s*(?:---|#)/.test(start)) return importMarkdown(job, input);
  if (/"evolver"\s*:\s*"export"/.test(start)) return importExport(job, input);
  if (schema) return importAiops(job, input, schema);
  const { recorded, duplicates, unfinished } = await learnInputs(job.evolver, [input], {
    signal: job.signal,
    onProblem: job.fail,
  });
  if (recorded + duplicates + unfinished > 0) job.report.formats.push("episodes");
  job.report.episodes += recorded;
  job.report.skipped += duplicates + unfinished;
}

async function importMarkdown(job: Job, input: Input): Promise<void> {
  const page = readPage(await textOf(input, job.signal));
  const named =
    "description" in page.front ? "skill" : page.body.some((line) => /^# soul/i.test(line)) ? "soul" : undefined;
  const format = formatOf(input.file, page) ?? (input.found ? undefined : named);
  if (!format) return input.found ? undefined : job.fail({ message: NOTHING });
  job.report.formats.push(format);
  const { changed, refreshed } =
    format === "soul"
      ? await importSoul(job.evolver, page, job.additions.replace)
      : await importRecord(job.evolver, page, job.additions);
  job.report[changed ? "records" : "skipped"]++;
  // The edit is in the memory, so a folder that cannot be written to is no fault.
  if (refreshed && input.size !== undefined) await replaceFile(input.file, refreshed).catch(() => {});
}

async function importAiops(job: Job, input: Input, schema: z.ZodType<Converted>): Promise<void> {
  job.report.formats.push("aiops");
  const episodes: EpisodeInput[] = [];
  const flush = async (): Promise<void> => {
    for (const { duplicate } of await job.evolver.recordAll(episodes.splice(0)))
      job.report[duplicate ? "skipped" : "episodes"]++;
  };
  for await (const { value, line } of valuesOf(job, input)) {
    await reporting(job, line, async () => {
      const parsed = schema.safeParse(value);
      if (!parsed.success) throw new FileError({ line, ...faultOf(parsed.error) });
      for (const record of parsed.data.records) job.report[(await job.additions.add(record)) ? "records" : "skipped"]++;
      if (parsed.data.episode) episodes.push(parsed.data.episode);
    });
    if (episodes.length >= 500) await flush();
  }
  await flush();
  await job.evolver.drain({ signal: job.signal });
}
