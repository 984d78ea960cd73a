import { isDeepStrictEqual } from "node:util";
import { EvolverError, parseInput } from "@evolver/core";
import { type Book, embedTexts, mapStrings, wordingsOf } from "@evolver/memory/internal";
import type { Proposal } from "../api/curation.ts";
import type { ImportReport } from "../api/evolver.ts";
import { openEdge, openUse } from "../apply/counters.ts";
import type { Entry } from "../apply/entry.ts";
import { GONE, goneOf, livingId } from "../apply/gone.ts";
import { retract, settle } from "../apply/ledger.ts";
import { propose, REJECTED } from "../apply/revise.ts";
import { checked } from "../curation/edit.ts";
import type { Engine } from "../engine.ts";
import { type Page, putPage, type Seen, seenKey } from "../episodes/journal.ts";
import { prepareEpisode } from "../episodes/prepare.ts";
import { type Recorder, warnOfTakenIds } from "../episodes/recorder.ts";
import { fingerprintOf, isSameRun } from "../episodes/same-run.ts";
import { changeCreed } from "../reports/creed.ts";
import { outranks } from "../runs/outcome.ts";
import { EXPORT_VERSION, headerSchema, type Line, type LineOf, lineSchema } from "./format.ts";
import { mergeRecord } from "./merge-record.ts";
import { Placement } from "./placement.ts";

const PER_COMMIT = 100;
/** Names and hashes, which the redactor must leave alone. */
const NAMES = new Set(
  "id kind type host name channel episode episodes record recordId lesson skill mergedInto values".split(" "),
);

/** `clash`: an episode whose id belongs to another run here. */
type Merged = keyof ImportReport | { clash: string } | undefined;

/** Merges an export. When a line is bad, the lines before it are kept, and importing again counts nothing twice. */
export async function importLines(
  engine: Engine,
  recorder: Recorder,
  input: AsyncIterable<unknown> | Iterable<unknown>,
): Promise<ImportReport> {
  const report: ImportReport = { records: 0, episodes: 0, skipped: 0 };
  const placement = new Placement();
  const clashes: string[] = [];
  let batch: Line[] = [];
  const flush = async (): Promise<void> => {
    const lines = batch;
    batch = [];
    const texts = lines.flatMap((line) => (line.type === "record" ? wordingsOf(line.record) : []));
    const results = await engine.write(
      async (book) => {
        const counted: Merged[] = [];
        for (const line of lines) counted.push(await merge(book, recorder, await placement.translate(book, line)));
        return counted;
      },
      await embedTexts(engine.embedder, texts, engine.emit),
    );
    for (const result of results) {
      if (typeof result === "object") clashes.push(result.clash);
      else if (result) report[result]++;
    }
  };

  let last: Line["type"] | "header" | undefined;
  try {
    for await (const raw of input) {
      if (isHeader(raw)) {
        last = "header";
        continue;
      }
      if (last === undefined)
        throw new EvolverError("invalid_input", 'An export starts with {"evolver": "export", …}.');
      const line = cleaned(parseInput(lineSchema, raw, "export line"), engine.redact);
      last = line.type;
      // A Soul that would grow too large is refused, which must not undo the lines before it.
      if (line.type === "soul") await flush();
      if (batch.push(line) >= PER_COMMIT || line.type === "soul") await flush();
    }
  } finally {
    await flush();
  }
  if (last !== "end")
    engine.warn(
      "export_cut_off",
      "The export ends early. What it holds was imported; import a whole one for the rest.",
    );
  warnOfTakenIds(engine, clashes);
  return { ...report, skipped: report.skipped + clashes.length };
}

function isHeader(raw: unknown): boolean {
  if (typeof raw !== "object" || raw === null || !("evolver" in raw)) return false;
  const { version } = parseInput(headerSchema, raw, "export header");
  if (version <= EXPORT_VERSION) return true;
  throw new EvolverError(
    "store_too_new",
    `This export has format ${version}, and this Evolver reads up to ${EXPORT_VERSION}. Upgrade Evolver.`,
  );
}

/** An export may have been written with another redactor, or by hand. */
function cleaned(line: Line, redact: (text: string) => string): Line {
  if (line.type === "episode")
    return { ...line, episode: line.episode && prepareEpisode({ ...line.episode, id: line.id }, redact) };
  if (line.type === "edge" || line.type === "use") return line;
  const clean = mapStrings(line, (text, key) => (NAMES.has(key) ? text : redact(text)));
  if (clean.type === "record") checked(clean.record);
  return clean;
}

async function merge(book: Book, recorder: Recorder, line: Line): Promise<Merged> {
  const { transaction } = book;
  switch (line.type) {
    case "record":
      return (await mergeRecord(book, line)) ? "records" : "skipped";
    case "episode":
      return mergeEpisode(book, recorder, line);
    case "gone": {
      // A teammate's forgetting does not erase what is known here.
      const { type: _, ...gone } = line;
      if (!(await book.get(line.id)) && !(await goneOf(book, line.id))) transaction.put(GONE + line.id, gone);
      break;
    }
    case "edge":
      await openEdge(transaction, line);
      break;
    case "use":
      await openUse(transaction, line);
      break;
    case "soul":
      await changeCreed(book, (own) => ({
        identity: own.identity || line.creed.identity,
        principles: [...own.principles, ...line.creed.principles],
        antiPatterns: [...own.antiPatterns, ...line.creed.antiPatterns],
      }));
      break;
    case "rejected":
      if (!(await transaction.doc(REJECTED + line.id))) transaction.put(REJECTED + line.id, {});
      break;
    case "proposal":
      if (await stillApplies(book, line.proposal as Proposal)) await propose(book, line.proposal as Proposal);
  }
  return undefined;
}

async function stillApplies(book: Book, proposal: Proposal): Promise<boolean> {
  if (proposal.kind !== "change") return true;
  const record: Record<string, unknown> | undefined = await book.get(proposal.recordId);
  return (
    record !== undefined &&
    Object.entries(proposal.before).every(([field, was]) => isDeepStrictEqual(record[field] ?? "", was))
  );
}

async function mergeEpisode(
  book: Book,
  recorder: Recorder,
  { id, at, entry: given, episode, learned }: LineOf<"episode">,
): Promise<Merged> {
  const { transaction } = book;
  const entry = given && { ...given, id };
  const seen = await transaction.get<Seen>(seenKey(id));
  if (seen) {
    const page = await transaction.get<Page>(seen.key);
    if (episode && !isSameRun(seen, page, episode)) return { clash: id };
    if (!entry || !seen.entry || !corrects(entry, seen.entry)) return "skipped";
    await retract(book, seen.entry);
    await settle(book, entry);
    transaction.put(seenKey(id), { ...seen, entry });
    if (page) putPage(transaction, seen.key, { ...page, episode: { ...page.episode, outcome: entry.outcome } });
    return "episodes";
  }
  if (!entry && !episode) return "skipped";
  const key = recorder.nextKey(id);
  transaction.put(seenKey(id), { id, key, fingerprint: episode && fingerprintOf(episode), entry } satisfies Seen);
  if (entry) await settle(book, entry);
  let forgotten = false;
  for (const change of learned?.changes ?? [])
    forgotten ||= change.kind !== "host" && (await livingId(book, change.id)) === undefined;
  if (episode && !forgotten)
    putPage(transaction, key, { id, at, episode, attempts: 0, state: entry ? "learned" : "pending", learned });
  return "episodes";
}

/** Feedback given there after the last import. */
function corrects(theirs: Entry, own: Entry): boolean {
  return (
    theirs.revision > own.revision &&
    (own.outcome.status === "unknown" || !outranks(own.outcome.source, theirs.outcome.source))
  );
}
