import type { LlmReply, LlmRequest, Usage } from "@evolver/core";
import { hostId } from "@evolver/memory";
import { customsOf } from "@evolver/memory/text";
import type { EpisodeAnalysis, StageContext } from "../api/stage.ts";
import type { Analyzed } from "../commit/commit-episode.ts";
import type { Engine } from "../engine.ts";
import type { StoredEpisode } from "../episodes/stored.ts";
import { givenOutcome } from "../outcome.ts";
import { earlierRuns, joinRuns } from "../remarks/earlier-runs.ts";
import { saidIn } from "../remarks/request.ts";
import { reviewRemarks } from "../remarks/review.ts";
import { runStages } from "../stages/sequence.ts";
import { taskOf } from "../stages/store.ts";
import type { ModelGuard } from "./model-guard.ts";

const NEAREST = 3;

/** Runs the stages over one episode, or over it and the runs that it corrects. Nothing is written. */
export async function analyzeEpisode(
  engine: Engine,
  { episode: own, corrects: known }: Pick<StoredEpisode, "episode" | "corrects">,
  model: ModelGuard | undefined,
  signal: AbortSignal,
  pass?: number,
): Promise<Analyzed> {
  const usage: Usage = { inputTokens: 0, outputTokens: 0 };
  const ask = async (request: LlmRequest): Promise<LlmReply | undefined> => {
    const reply = await model?.ask(request, usage, signal);
    return reply && { ...reply, text: reply.text.toWellFormed() };
  };
  const earlier = model ? await earlierRuns(engine.documents, own) : [];
  // What an operator said has not changed when a run is learned again.
  const review = model && pass === undefined ? await reviewRemarks(engine, own, earlier, ask) : undefined;
  const corrected = (review?.corrects ?? known) ? earlier : [];
  const attempts = corrected.map((run) => run.episode);
  const episode = corrected.length > 0 ? joinRuns(attempts, own) : own;
  const { host, labels } = episode;
  let asked = false;
  const context: StageContext = {
    classifier: engine.classifier,
    signal,
    warn: ({ code, message }) => engine.warn(code, message),
    async ask(request) {
      if (!model || asked) return undefined;
      asked = true;
      return ask(await request());
    },
    readers: engine.readers,
    knownLesson: (draft) =>
      engine.commit((commit) => commit.knownLesson(draft, { task: taskOf(episode), host, labels, pass })),
    async nearest() {
      const lessons = await engine.nearestLessons(taskOf(episode), NEAREST);
      const profile = host === undefined ? undefined : await context.record(hostId(host));
      const notes = profile?.kind === "host" ? customsOf(profile).notes : [];
      return { lessons, host: notes.join("; ") };
    },
    record: (id) => engine.commit((commit) => commit.get(id)),
  };
  const start: EpisodeAnalysis = {
    episode,
    outcome: givenOutcome(episode),
    moves: [],
    type: "general",
    ...(corrected.length > 0 && { objections: [...attempts.slice(1), own].map(saidIn) }),
    repeat: false,
    pass,
    wordings: [],
    findings: review?.findings ?? [],
  };
  const analysis = await runStages(engine.stages, start, context);
  const lacking = [analysis.moves === start.moves && "moves", !analysis.anatomy && "anatomy"];
  const starved = engine.stages.find(({ needs }) => needs?.some((input) => lacking.includes(input)));
  if (starved)
    engine.warn(
      "stage_input_missing",
      `The stage "${starved.name}" learned nothing: no earlier stage gave it ${starved.needs?.join(" and ")}.`,
    );
  // The tools that the earlier runs used have been counted with those runs.
  const findings = [...start.findings, ...analysis.findings.filter(({ kind }) => episode === own || kind !== "use")];
  return { analysis: { ...analysis, findings }, usage, corrects: corrected.at(-1) };
}
