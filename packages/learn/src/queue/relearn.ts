import { clip, EvolverError, messageOf } from "@evolver/core";
import type { Commit } from "@evolver/memory";
import type { RelearnOptions, RelearnReport } from "../api/evolver.ts";
import type { Analyzed } from "../commit/commit-episode.ts";
import { commitEpisode } from "../commit/commit-episode.ts";
import { dropUnsupported, removeContribution } from "../commit/counts.ts";
import type { Engine } from "../engine.ts";
import { EPISODES, episodeIn, putEpisode, type SeenEpisode, type StoredEpisode, seenKey } from "../episodes/stored.ts";
import { writersAmong } from "../stages/sequence.ts";
import { analyzeEpisode } from "./analyze.ts";
import type { ModelGuard } from "./model-guard.ts";
import { isStoreFault } from "./store-fault.ts";

const PROGRESS = "relearn";

/** How far a pass has come. It moves on in the commit that relearns an episode, so none is done twice. */
interface Progress {
  pass: number;
  /** The key of the last episode that is done. Absent once the pass has ended. */
  after?: string;
}

/** Learns the stored episodes again, oldest first. An interrupted pass goes on where it stopped. */
export async function relearn(
  engine: Engine,
  model: ModelGuard | undefined,
  options: RelearnOptions & { signal: AbortSignal },
): Promise<RelearnReport> {
  const { signal, onProgress } = options;
  const { pass, after, resumed } = await engine.commit(async ({ transaction }) => {
    const last = await transaction.get<Progress>(PROGRESS);
    if (last?.after !== undefined) return { pass: last.pass, after: last.after, resumed: true };
    const progress = { pass: Math.max((last?.pass ?? 1) + 1, Math.floor(engine.now())), after: EPISODES };
    transaction.put(PROGRESS, progress);
    return { ...progress, resumed: false };
  });
  const report: RelearnReport = { relearned: 0, kept: 0, failed: 0, resumed };
  try {
    for await (const { key } of engine.documents.each({ prefix: EPISODES, tags: ["learned"], after })) {
      signal.throwIfAborted();
      const result = await relearnOne(engine, model, key, pass, signal);
      if (result) report[result]++;
      onProgress?.({ ...report });
    }
  } catch (cause) {
    throw signal.aborted
      ? new EvolverError("aborted", "Relearning was stopped. Run it again to go on from here.", { cause })
      : cause;
  }
  await engine.commit(async ({ transaction }) => {
    if ((await transaction.get<Progress>(PROGRESS))?.pass === pass)
      transaction.put(PROGRESS, { pass } satisfies Progress);
  });
  return report;
}

async function relearnOne(
  engine: Engine,
  model: ModelGuard | undefined,
  key: string,
  pass: number,
  signal: AbortSignal,
): Promise<"relearned" | "kept" | "failed" | undefined> {
  const isDue = async ({ transaction }: Commit): Promise<boolean> => {
    const progress = await transaction.get<Progress>(PROGRESS);
    return progress?.pass === pass && progress.after !== undefined && progress.after < key;
  };
  const doc = await engine.documents.get(key);
  if (!doc || !(await engine.commit(isDue))) return undefined;
  const stored = episodeIn(doc);
  // Only a model can draw a lesson from a run and its correction.
  const isKept = async (commit: Commit): Promise<boolean> =>
    (stored.corrects && !model) || belongsToPerson(commit, stored);
  let analyzed: Analyzed | "failed" | undefined;
  try {
    if (!(await engine.commit(isKept))) analyzed = await analyzeEpisode(engine, stored, model, signal, pass);
  } catch (error) {
    if (signal.aborted || isStoreFault(error)) throw error;
    engine.warn("relearn_failed", `${clip(stored.id, 80)} stays as it was learned: ${messageOf(error)}`);
    analyzed = "failed";
  }
  const embeddings = await engine.embed(typeof analyzed === "object" ? analyzed.analysis.wordings : [], signal);

  return engine.commit(async (commit) => {
    if (!(await isDue(commit))) return undefined;
    commit.transaction.put(PROGRESS, { pass, after: key } satisfies Progress);
    // Feedback that came in between has learned it again already.
    if ((await commit.transaction.doc(key))?.rev !== doc.rev) return undefined;
    if (analyzed === "failed") return analyzed;
    if (!analyzed || (await isKept(commit))) return "kept";
    await replace(engine, commit, key, stored, analyzed);
    return "relearned";
  }, embeddings);
}

/** A run stays with a lesson that a person edited or pinned, so that the lesson keeps its text and its counts. */
async function belongsToPerson(commit: Commit, { learned }: StoredEpisode): Promise<boolean> {
  const own = learned?.changes.find(({ kind }) => kind === "lesson");
  const lesson = own && (await commit.get(own.id));
  return lesson !== undefined && (lesson.edited || lesson.pinned);
}

/** Takes back what the episode counted for, and counts what it amounts to now. */
async function replace(
  engine: Engine,
  commit: Commit,
  key: string,
  stored: StoredEpisode,
  { analysis, usage }: Analyzed,
): Promise<void> {
  const { transaction } = commit;
  const entry = (await transaction.get<SeenEpisode>(seenKey(stored.id)))?.entry;
  if (!entry) return;
  // What people stated or refused was taken from their words, which have not changed.
  const findings = analysis.findings.filter(
    (each) => each.kind !== "preference" && (each.kind !== "fact" || each.source !== "user"),
  );
  const learningTokens = entry.learningTokens + usage.inputTokens + usage.outputTokens;
  await removeContribution(commit, entry);
  const analyzed = { analysis: { ...analysis, findings }, usage };
  const { changes } = await commitEpisode(commit, writersAmong(engine.stages), key, stored, analyzed, {
    ...entry,
    learningTokens,
  });
  await dropUnsupported(commit, entry, changes.find(({ kind }) => kind === "lesson")?.id);

  // Forgetting a fact or a refusal must still find the run that it came from.
  const stated = (stored.learned?.changes ?? []).filter(
    ({ id, kind }) => (kind === "fact" || kind === "preference") && !changes.some((change) => change.id === id),
  );
  const now = (await transaction.get<StoredEpisode>(key)) ?? (stated.length > 0 ? stored : undefined);
  if (now?.learned && stated.length > 0)
    putEpisode(transaction, key, { ...now, learned: { ...now.learned, changes: [...changes, ...stated] } });
}
