import { labelsSchema, languageOf, parseInput, type Recall, type RecallRequest } from "@evolver/core";
import * as z from "zod";
import type { EvolverOptions } from "./api/options.ts";
import type { SoulContent } from "./api/soul.ts";
import type { Engine } from "./engine.ts";
import { type Edge, edgesOf, STRONG } from "./evomap/counters.ts";
import { trendNote } from "./evomap/prompt-line.ts";
import { recommendedAmong, typeOfTask } from "./evomap/recommendation.ts";
import { SOUL } from "./soul/editing.ts";
import { soulNotes } from "./soul/prompt-lines.ts";

const name = z
  .string()
  .trim()
  .nullish()
  .transform((value) => value || undefined);
const requestSchema = z.object({
  query: z.string(),
  host: name,
  channel: name,
  labels: labelsSchema.nullish().transform((labels) => labels ?? undefined),
  spent: z.number().nonnegative().optional(),
  error: z.string().optional(),
  exclude: z.array(z.string()).optional(),
  language: z.enum(["en", "zh"]).optional(),
});

/**
 * Recall as an evolver does it: the records, the principles that apply, the EvoMap's recommendation and the holdout.
 */
export function createRecall(engine: Engine, options: EvolverOptions): (request: RecallRequest) => Promise<Recall> {
  const { documents, holdout } = engine;
  const { random = Math.random } = options;

  return async (given) => {
    const request = { ...parseInput(requestSchema, given, "recall request"), signal: given.signal };
    if (request.error !== undefined) return (await engine.find(request)).render();

    const language = request.language ?? languageOf(request.query);
    const { likely, type } = await typeOfTask(engine, request.query, request.signal);
    const [found, content, strong] = await Promise.all([
      engine.find(request, type),
      documents.data<SoulContent>(SOUL),
      type === "general" ? [] : documents.all<Edge>(edgesOf(type), [STRONG]),
    ]);
    const principles = content ? soulNotes(content, likely, request.channel, language) : [];
    const recommended = recommendedAmong(strong, found.allows);
    const notes = recommended ? [trendNote(recommended, language)] : [];
    const recalled = found.render({ principles, notes });
    if (holdout === 0 || recalled.items.every(({ kind }) => kind === "preference")) return recalled;
    if (random() >= holdout) return { ...recalled, arm: "shown" };
    // A holdout withholds only what was learned. What an operator refused or laid down is always shown.
    return { ...found.render({ principles, refusalsOnly: true }), arm: "withheld" };
  };
}
