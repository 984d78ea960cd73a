import { basename, dirname, extname, sep } from "node:path";
import type { EpisodeInput } from "@evolver/core";
import type * as z from "zod";
import type { Evolver } from "../api/evolver.ts";
import { aiopsSchema, type Converted } from "./aiops.ts";
import { learnInputs } from "./episodes.ts";
import { importExport } from "./export/read-file.ts";
import { Additions, countKept, type Job, reporting, valuesOf } from "./job.ts";
import { type Page, readPage } from "./markdown/front-matter.ts";
import { formatOf, importRecord, importSoul, type PageFormat } from "./markdown/import.ts";
import { readLoosePage } from "./markdown/loose-front-matter.ts";
import { withSkillDefaults } from "./markdown/skill-defaults.ts";
import { type Fault, FileError, faultOf, stopIfAborted } from "./problem.ts";
import { RunbookImport } from "./runbooks/runbook-import.ts";
import { type Input, inputsOf, JSON_FILES, NO_FILES, peek, textOf } from "./sources.ts";
import type { ImportOptions, PathReport, Problem, Source } from "./types.ts";
import { replaceFile } from "./write.ts";

const NOTHING = "is no export, episode file, runbook, mirror, SKILL.md, Soul.md or aiops memory";
const NO_RUNBOOKS =
  "holds only pages that are empty, or look like indexes or templates. To import such a page, name its file";
const MARKDOWN_FILES = ["md", "markdown", "mdx"];

/**
 * Imports runbooks, an export, a Markdown mirror, skills, a `Soul.md`, an aiops folder, episodes or transcripts. A
 * problem stops nothing else, and importing the same thing again changes nothing.
 */
export async function importPath(evolver: Evolver, source: Source, options: ImportOptions = {}): Promise<PathReport> {
  const report: PathReport = { formats: [], records: 0, episodes: 0, skipped: 0, problems: 0 };
  const additions = new Additions(evolver, options);
  const tell = (problem: Problem): void => {
    report.problems++;
    options.onProblem?.(problem);
  };
  // These are no faults in a folder of runbooks, which may be a repository full of JSON, or have lost its last page.
  const doubts: Problem[] = [];
  const inputs = await inputsOf(source, [...JSON_FILES, ...MARKDOWN_FILES], options.name);
  const runbooks = await RunbookImport.of(
    source,
    inputs.map(({ file }) => file),
  );
  const skills = inputs.filter(({ file }) => isSkillFile(file)).map(({ file }) => dirname(file) + sep);
  const aiops = new Set(inputs.filter(({ file }) => aiopsSchema(file)).map(({ file }) => dirname(file)));
  for (const input of inputs) {
    const { file } = input;
    const bundled = !isSkillFile(file) && skills.some((folder) => file.startsWith(folder) || folder === `.${sep}`);
    if ((bundled && !isMarkdown(file)) || (aiops.has(dirname(file)) && !aiopsSchema(file))) continue;
    stopIfAborted(options.signal);
    if (!("open" in input)) {
      if (input.message.startsWith(NO_FILES)) doubts.push(input);
      else if (!bundled) tell(input);
      continue;
    }
    const held: Problem[] = [];
    const foreign = input.found && /\.json$/i.test(file);
    const fail = (fault: Fault): void =>
      void (foreign || bundled ? held.push({ ...fault, file }) : tell({ ...fault, file }));
    const job = { evolver, additions, report, signal: options.signal, fail };
    const recognised = report.formats.length;
    await reporting(job, undefined, () => importInput(job, input, runbooks, bundled));
    for (const problem of bundled ? [] : held) {
      if (report.formats.length > recognised) tell(problem);
      else doubts.push(problem);
    }
  }

  stopIfAborted(options.signal);
  const changes = await runbooks.finish(evolver, options);
  if (changes) {
    report.formats.push("runbook");
    report.records += changes.added.length + changes.updated.length + changes.moved.length;
    report.skipped += changes.unchanged + changes.forgotten;
    countKept(report, changes.differing);
    report.runbooks = changes;
    report.leftOut = [...new Set([...runbooks.leftOut, ...doubts.map(({ file }) => file)])].filter(
      (file) => file !== source,
    );
  } else doubts.forEach(tell);
  const message =
    runbooks.leftOut.some((file) => file !== source) && typeof source === "string" ? NO_RUNBOOKS : NOTHING;
  if (report.formats.length === 0 && report.problems === 0)
    tell({ file: typeof source === "string" ? source : "(stream)", message });
  return { ...report, formats: [...new Set(report.formats)] };
}

const isSkillFile = (file: string): boolean => basename(file).toLowerCase() === "skill.md";
const isMarkdown = (file: string): boolean => MARKDOWN_FILES.includes(extname(file).slice(1).toLowerCase());

async function importInput(job: Job, unread: Input, runbooks: RunbookImport, bundled: boolean): Promise<void> {
  const { start, input } = await peek(unread, job.signal);
  const schema = aiopsSchema(input.file);
  if (isMarkdown(input.file) || /^\s*(?:---|\+\+\+|#)/.test(start))
    return importMarkdown(job, input, runbooks, bundled);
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

/** A page that is none of Evolver's own and no skill is a runbook. */
async function importMarkdown(job: Job, input: Input, runbooks: RunbookImport, bundled: boolean): Promise<void> {
  const text = await textOf(input, job.signal);
  const loose = readLoosePage(text);
  const format = bundled
    ? undefined
    : (formatOf(input.file, loose) ?? (input.found ? undefined : formatByContent(loose)));
  if (!format) {
    if (!input.found || isMarkdown(input.file)) await runbooks.take(input, loose, bundled);
    return;
  }
  job.report.formats.push(format);
  const page =
    format === "skill" ? withSkillDefaults(loose, input.size === undefined ? undefined : input.file) : readPage(text);
  const { changed, refreshed } =
    format === "soul"
      ? await importSoul(job.evolver, page, job.additions)
      : await importRecord(job.evolver, page, job.additions);
  job.report[changed ? "records" : "skipped"]++;
  // The edit is in the memory, so a folder that cannot be written to is no fault.
  if (refreshed && input.size !== undefined) await replaceFile(input.file, refreshed).catch(() => {});
}

/** For a stream, or a file that the user named. */
function formatByContent({ front, body }: Page): PageFormat | undefined {
  if ("name" in front && "description" in front && !("title" in front)) return "skill";
  return body.some((line) => /^# soul/i.test(line)) ? "soul" : undefined;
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
