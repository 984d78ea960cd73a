import { type Embedder, isEvolverError, type Llm } from "@evolver/core";
import { createEvolver, type Evolver, type EvolverOptions, fullStages, lightStages } from "@evolver/learn";
import type { Context } from "../program/context.ts";
import { createClassifier } from "./classifier.ts";
import { createEmbedder, tryLoadEmbedder } from "./embedder.ts";
import { createModel } from "./model.ts";
import { redactorFor } from "./redactor.ts";
import { openStore } from "./store.ts";

/**
 * What a command loads. `read` loads no model. `search` loads the embedder. `learn` also loads the language model, and
 * learns pending episodes in the background.
 */
type Purpose = "read" | "search" | "learn";

/** The options that the settings give. One set can serve many scopes. Warnings go to standard error. */
export async function evolverOptions(
  context: Context,
  purpose: Purpose,
  given: Partial<EvolverOptions> = {},
): Promise<EvolverOptions> {
  const { settings, out } = context;
  const { scope, stages, rank, limits, dailyTokens, keepEpisodesDays } = settings;
  const embedder = given.embedder ?? (await embedderFor(context, purpose));
  return {
    store: given.store ?? (await openStore(context)),
    scope,
    llm: given.llm ?? (purpose === "learn" ? await tryCreateModel(context) : undefined),
    embedder,
    classifier: purpose === "read" ? undefined : await createClassifier(context, async () => embedder),
    stages: stages === "full" ? fullStages : stages === "light" ? lightStages : stages,
    rank,
    limits,
    dailyTokens,
    keepEpisodesDays,
    redact: redactorFor(settings),
    background: purpose === "learn",
    onEvent(event) {
      if (event.type === "warning") out.warn(event.message);
      if (event.type !== "set-aside") return;
      out.warn(`Episode ${event.episodeId} is set aside until "evolver episodes retry": ${event.message}`);
    },
    ...given,
  };
}

/** The evolver is closed when the command ends. */
export async function openEvolver(
  context: Context,
  purpose: Purpose,
  given?: Partial<EvolverOptions>,
): Promise<Evolver> {
  const evolver = createEvolver(await evolverOptions(context, purpose, given));
  context.defer(() => evolver.close());
  return evolver;
}

function embedderFor(context: Context, purpose: Purpose): Promise<Embedder | undefined> {
  return purpose === "read" ? createEmbedder(context).catch(() => undefined) : tryLoadEmbedder(context);
}

async function tryCreateModel({ settings, out }: Context): Promise<Llm | undefined> {
  try {
    return await createModel(settings);
  } catch (error) {
    if (!isEvolverError(error, "model_auth")) throw error;
    out.warn(`Learning by rules alone: ${error.message}`);
    return undefined;
  }
}
