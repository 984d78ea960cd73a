import {
  clip,
  EvolverError,
  labelsSchema,
  languageOf,
  parseInput,
  type Recall,
  type RecallRequest,
} from "@evolver/core";
import * as z from "zod";
import type { EvolverOptions } from "./api/options.ts";
import type { SoulContent } from "./api/soul.ts";
import type { Engine } from "./engine.ts";
import { type Edge, edgesOf, STRONG } from "./evomap/counters.ts";
import { trendNotes } from "./evomap/prompt-line.ts";
import { SOUL } from "./soul/editing.ts";
import { soulNotes } from "./soul/prompt-lines.ts";

const STRONG_EDGES = 12;
/** A type that rests on one common word, such as "change", must not bring records in. */
const SURE_OF_TYPE = 0.5;
const MAX_CLASSIFIED = 4_000;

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
  const { documents, redact } = engine;
  const { holdout = 0, random = Math.random } = options;
  if (!(holdout >= 0 && holdout <= 1)) throw new EvolverError("invalid_config", "holdout must be a share from 0 to 1.");

  return async (given) => {
    const request = { ...parseInput(requestSchema, given, "recall request"), signal: given.signal };
    if (request.error !== undefined) return (await engine.find(request)).render();

    const language = request.language ?? languageOf(request.query);
    const query = redact(clip(request.query, MAX_CLASSIFIED));
    const [label] = await engine.classifier.classify({ query }, { signal: request.signal });
    const type = label && label.score >= SURE_OF_TYPE ? label.type : "general";
    const [found, content, strong] = await Promise.all([
      engine.find(request, type),
      documents.data<SoulContent>(SOUL),
      type === "general" ? [] : documents.list({ prefix: edgesOf(type), tags: [STRONG], limit: STRONG_EDGES }),
    ]);
    const principles = content ? soulNotes(content, label?.type ?? type, request.channel, language) : [];
    const notes = trendNotes(
      strong.map(({ data }) => data as unknown as Edge),
      found.allows,
      language,
    );
    const recalled = found.render({ principles, notes });
    if (holdout === 0 || recalled.items.every(({ kind }) => kind === "preference")) return recalled;
    if (random() >= holdout) return { ...recalled, arm: "shown" };
    // A holdout withholds only what was learned. What an operator refused or laid down is always shown.
    return { ...found.render({ principles, refusalsOnly: true }), arm: "withheld" };
  };
}
