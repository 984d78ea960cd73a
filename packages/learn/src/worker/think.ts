import type { Episode, Usage } from "@evolver/core";
import { type Embeddings, embedTexts, isRecordId, RECORDS, storedIn } from "@evolver/memory/internal";
import type { StageContext, Study } from "../api/stage.ts";
import type { Thought } from "../apply/reduce.ts";
import type { Engine } from "../engine.ts";
import type { ModelGuard } from "../model/guard.ts";
import { givenOutcome } from "../runs/outcome.ts";
import { runStages } from "../stages/sequence.ts";

/** Runs the stages over one episode. Nothing is written. */
export async function think(
  engine: Engine,
  episode: Episode,
  model: ModelGuard | undefined,
  signal: AbortSignal,
): Promise<Thought> {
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
    async record(id) {
      const doc = isRecordId(id) ? await engine.scoped.get(RECORDS + id) : undefined;
      return doc && storedIn(doc).record;
    },
  };
  const start: Study = {
    episode,
    outcome: givenOutcome(episode),
    moves: [],
    type: "general",
    repeat: false,
    wordings: [],
    findings: [],
  };
  return { study: await runStages(engine.stages, start, context), usage };
}

export function embedStudies(engine: Engine, studies: Study[], signal?: AbortSignal): Promise<Embeddings | undefined> {
  const texts = studies.flatMap(({ wordings }) => wordings);
  return embedTexts(engine.embedder, texts, engine.emit, signal);
}
