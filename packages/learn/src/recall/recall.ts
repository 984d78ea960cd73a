import { clip, type Doc, EvolverError, parseInput, type Recall, type RecallRequest } from "@evolver/core";
import { rank } from "@evolver/memory";
import { DEFAULT_LIMITS, languageOf, Recaller, renderRecall, unplaced } from "@evolver/memory/internal";
import { actionOf } from "@evolver/shell";
import * as z from "zod";
import type { Creed } from "../api/curation.ts";
import type { EvolverOptions } from "../api/options.ts";
import { type Edge, edgesOf, STRONG } from "../apply/counters.ts";
import type { Engine } from "../engine.ts";
import { CREED } from "../reports/creed.ts";
import { soulNotes, trendNotes } from "./notes.ts";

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
  error: z.string().optional(),
  exclude: z.array(z.string()).optional(),
  language: z.enum(["en", "zh"]).optional(),
});

/** Recall as an evolver does it: the records, with the Soul's cut, the EvoMap's recommendation and the holdout. */
export function createRecall(
  engine: Engine,
  options: EvolverOptions,
): { recaller: Recaller; recall(request: RecallRequest): Promise<Recall> } {
  const { scoped, embedder, redact, now } = engine;
  const { holdout = 0, random = Math.random } = options;
  if (!(holdout >= 0 && holdout <= 1)) throw new EvolverError("invalid_config", "holdout must be a share from 0 to 1.");
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const warn = ({ code, message }: { code: string; message: string }): void => engine.warn(code, message);
  const recaller = new Recaller({ scoped, embedder, rank: options.rank ?? rank, limits, redact, now, warn });

  async function recall(given: RecallRequest): Promise<Recall> {
    const request = { ...parseInput(requestSchema, given, "recall request"), signal: given.signal };
    const language = languageOf(request);
    if (request.error !== undefined) return renderRecall(await recaller.find(request), request, limits);

    const query = redact(clip(request.query, MAX_CLASSIFIED));
    const [label] = await engine.classifier.classify({ query }, { signal: request.signal });
    const type = label && label.score >= SURE_OF_TYPE ? label.type : "general";
    const principles = (creed: Doc | undefined): string[] =>
      creed ? soulNotes(creed.data as unknown as Creed, label?.type ?? type, request.channel, language) : [];
    const [{ hits, profile, aboutHost }, creed, strong] = await Promise.all([
      recaller.find(request, type),
      scoped.get(CREED),
      type === "general" ? [] : scoped.list({ prefix: edgesOf(type), tags: [STRONG], limit: STRONG_EDGES }),
    ]);
    const warned = hits.flatMap(({ record, standing }) => {
      if (record.kind === "preference") return [record.command];
      return record.kind === "lesson"
        ? [...record.avoid.map(({ command }) => command), ...(standing === "avoid" ? record.commands : [])]
        : [];
    });
    const edges = strong.map(({ data }) => data as unknown as Edge);
    const notes = edges.length > 0 ? trendNotes(edges, warned.map(unplaced).map(actionOf), profile, language) : [];
    const recalled = renderRecall({ hits, profile, aboutHost, principles: principles(creed), notes }, request, limits);
    if (holdout === 0 || recalled.items.every(({ kind }) => kind === "preference")) return recalled;
    if (random() >= holdout) return { ...recalled, arm: "shown" };

    // What an operator ruled out or laid down is no experiment, and stays.
    const rulings = hits.filter(({ record }) => record.kind === "preference");

    return {
      ...renderRecall({ hits: rulings, aboutHost: false, principles: principles(creed) }, request, limits),
      arm: "withheld",
    };
  }

  return { recaller, recall };
}
