import { EvolverError, mapStrings, parseInput } from "@evolver/core";
import { type Commit, outranks } from "@evolver/memory";
import type { EpisodeContribution } from "../../api/contribution.ts";
import type { ImportReport } from "../../api/evolver.ts";
import { addContribution, removeContribution } from "../../commit/counts.ts";
import type { Engine } from "../../engine.ts";
import { putEpisode, type SeenEpisode, type StoredEpisode, seenKey } from "../../episodes/stored.ts";
import { openEdge, openUse } from "../../evomap/counters.ts";
import { prepareEpisode } from "../../queue/prepare.ts";
import { type Recorder, warnOfTakenIds } from "../../queue/recorder.ts";
import { fingerprintOf, isSameRun } from "../../queue/same-run.ts";
import { changeSoul } from "../../soul/editing.ts";
import { EXPORT_VERSION, headerSchema, type Line, type LineOf, lineSchema } from "./format.ts";

const PER_COMMIT = 100;
/** Where an episode's line names records. */
const ID_FIELDS = new Set(["id", "record", "shown"]);

/** `clash`: an episode whose id belongs to another run here. */
type Merged = keyof ImportReport | { clash: string } | undefined;

/** Merges an export. When a line is bad, the lines before it are kept, and importing again counts nothing twice. */
export async function importLines(
  engine: Engine,
  recorder: Recorder,
  input: AsyncIterable<unknown> | Iterable<unknown>,
  addOnly: boolean,
): Promise<ImportReport> {
  const report: ImportReport = { records: 0, episodes: 0, skipped: 0 };
  const ids = new Map<string, string>();
  const clashes: string[] = [];
  const batch: { line: Line; texts: string[] }[] = [];
  const flush = async (): Promise<void> => {
    const lines = batch.splice(0);
    const results = await engine.commit(
      async (commit) => {
        const counted: Merged[] = [];
        for (const { line } of lines) counted.push(await merge(commit, recorder, line, ids, addOnly));
        return counted;
      },
      await engine.embed(lines.flatMap(({ texts }) => texts)),
    );
    for (const result of results) {
      if (typeof result === "object") clashes.push(result.clash);
      else if (result) report[result] = (report[result] ?? 0) + 1;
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
      const prepared = prepare(engine, parseInput(lineSchema, raw, "export line"));
      last = prepared.line.type;
      // An edge is known by its text, so one that would have to be redacted is left out.
      if (prepared.line.type === "edge" && engine.redact(prepared.line.situation) !== prepared.line.situation) continue;
      // A Soul that would grow too large is refused, which must not undo the lines before it.
      if (last === "soul") await flush();
      if (batch.push(prepared) >= PER_COMMIT || last === "soul") await flush();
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

/** Redacts a line, which may have been written with another redactor or by hand. Gives its texts to embed. */
function prepare(engine: Engine, line: Line): { line: Line; texts: string[] } {
  switch (line.type) {
    case "episode": {
      const episode = line.episode && prepareEpisode({ ...line.episode, id: line.id }, engine.redact);
      const learned = line.learned && { ...line.learned, summary: engine.redact(line.learned.summary) };
      return { line: { ...line, episode, learned }, texts: [] };
    }
    case "soul":
      return { line: mapStrings(line, (text, key) => (key === "channel" ? text : engine.redact(text))), texts: [] };
    case "edge":
    case "use":
    case "end":
      return { line, texts: [] };
    default:
      return engine.prepareImport(line);
  }
}

async function merge(
  commit: Commit,
  recorder: Recorder,
  line: Line,
  ids: Map<string, string>,
  addOnly: boolean,
): Promise<Merged> {
  const { transaction } = commit;
  switch (line.type) {
    case "episode": {
      const past = <T extends { at: string }>(item: T): T =>
        item.at > commit.now ? { ...item, at: commit.now } : item;
      const here = mapStrings(line, (text, key) => (ID_FIELDS.has(key) && ids.get(text)) || text);
      return mergeEpisode(commit, recorder, past({ ...here, entry: here.entry && past(here.entry) }));
    }
    case "edge":
      await openEdge(transaction, line);
      break;
    case "use":
      await openUse(transaction, line);
      break;
    case "soul":
      await changeSoul(commit, (own) => ({
        identity: own.identity || line.creed.identity,
        principles: [...own.principles, ...line.creed.principles],
        antiPatterns: [...own.antiPatterns, ...line.creed.antiPatterns],
      }));
      break;
    case "end":
      break;
    default: {
      const changed = await commit.import(line, ids, addOnly);
      if (changed === "kept") return changed;
      if (line.type === "record") return changed ? "records" : "skipped";
    }
  }
  return undefined;
}

async function mergeEpisode(
  commit: Commit,
  recorder: Recorder,
  { id, at, entry: given, episode, learned }: LineOf<"episode">,
): Promise<Merged> {
  const { transaction } = commit;
  const entry = given && { ...given, id };
  const seen = await transaction.get<SeenEpisode>(seenKey(id));
  if (seen) {
    const stored = await transaction.get<StoredEpisode>(seen.key);
    if (episode && !isSameRun(seen, stored, episode)) return { clash: id };
    if (!entry || !seen.entry || !corrects(entry, seen.entry)) return "skipped";
    await removeContribution(commit, seen.entry);
    await addContribution(commit, entry);
    transaction.put(seenKey(id), { ...seen, entry });
    if (stored)
      putEpisode(transaction, seen.key, { ...stored, episode: { ...stored.episode, outcome: entry.outcome } });
    return "episodes";
  }
  if (!entry && !episode) return "skipped";
  const key = recorder.nextKey(id);
  transaction.put(seenKey(id), {
    id,
    key,
    fingerprint: episode && fingerprintOf(episode),
    entry,
  } satisfies SeenEpisode);
  if (entry) await addContribution(commit, entry);
  let forgotten = false;
  for (const change of learned?.changes ?? [])
    forgotten ||= change.kind !== "host" && (await commit.isForgotten(change.id));
  if (episode && !forgotten)
    putEpisode(transaction, key, { id, at, episode, attempts: 0, state: entry ? "learned" : "pending", learned });
  return "episodes";
}

/** Whether the exporting memory corrected the outcome after the last import. */
function corrects(theirs: EpisodeContribution, own: EpisodeContribution): boolean {
  return (
    theirs.revision > own.revision &&
    (own.outcome.status === "unknown" || !outranks(own.outcome.source, theirs.outcome.source))
  );
}
