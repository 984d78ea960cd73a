import type { Episode, Usage } from "@evolver/core";
import type { EpisodeAnalysis, StageContext } from "../api/stage.ts";
import type { Analyzed } from "../commit/commit-episode.ts";
import type { Engine } from "../engine.ts";
import { givenOutcome } from "../outcome.ts";
import { runStages } from "../stages/sequence.ts";
import type { ModelGuard } from "./model-guard.ts";

/** Runs the stages over one episode. Nothing is written. */
export async function analyzeEpisode(
  engine: Engine,
  episode: Episode,
  model: ModelGuard | undefined,
  signal: AbortSignal,
): Promise<Analyzed> {
  const usage: Usage = { inputTokens: 0, outputTokens: 0 };
  let asked = false;
  const context: StageContext = {
    classifier: engine.classifier,
    signal,
    warn: ({ code, message }) => engine.warn(code, message),
    async ask(request) {
      if (!model || asked) return undefined;
      asked = true;
      const reply = await model.ask(request(), usage, signal);
      return reply && { ...reply, text: reply.text.toWellFormed() };
    },
    readers: engine.readers,
    hasLesson: (fix, task) => engine.commit((commit) => commit.hasLesson(fix, task)),
    record: (id) => engine.commit((commit) => commit.get(id)),
  };
  const start: EpisodeAnalysis = {
    episode,
    outcome: givenOutcome(episode),
    moves: [],
    type: "general",
    repeat: false,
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
