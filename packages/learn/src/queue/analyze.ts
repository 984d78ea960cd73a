import type { Episode, Usage } from "@evolver/core";
import { hostId } from "@evolver/memory";
import { customsOf } from "@evolver/memory/text";
import type { EpisodeAnalysis, StageContext } from "../api/stage.ts";
import type { Analyzed } from "../commit/commit-episode.ts";
import type { Engine } from "../engine.ts";
import { givenOutcome } from "../outcome.ts";
import { runStages } from "../stages/sequence.ts";
import { taskOf } from "../stages/store.ts";
import type { ModelGuard } from "./model-guard.ts";

const NEAREST = 3;

/** Runs the stages over one episode. Nothing is written. */
export async function analyzeEpisode(
  engine: Engine,
  episode: Episode,
  model: ModelGuard | undefined,
  signal: AbortSignal,
  pass?: number,
): Promise<Analyzed> {
  const usage: Usage = { inputTokens: 0, outputTokens: 0 };
  const { host, labels } = episode;
  let asked = false;
  const context: StageContext = {
    classifier: engine.classifier,
    signal,
    warn: ({ code, message }) => engine.warn(code, message),
    async ask(request) {
      if (!model || asked) return undefined;
      asked = true;
      const reply = await model.ask(await request(), usage, signal);
      return reply && { ...reply, text: reply.text.toWellFormed() };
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
    repeat: false,
    pass,
    wordings: [],
    findings: [],
  };
  const analysis = await runStages(engine.stages, start, context);
  const lacking = [analysis.moves === start.moves && "moves", !analysis.anatomy && "anatomy"];
  const starved = engine.stages.find(({ needs }) => needs?.some((input) => lacking.includes(input)));
  if (starved)
    engine.warn(
      "stage_input_missing",
      `The stage "${starved.name}" learned nothing: no earlier stage gave it ${starved.needs?.join(" and ")}.`,
    );
  return { analysis, usage };
}
