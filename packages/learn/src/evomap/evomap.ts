import { groupBy } from "@evolver/core";
import { confidenceIn, runsIn } from "@evolver/memory";
import type { Episodes } from "../api/episodes.ts";
import type { Decision, EvoMap, Option, Pattern, ToolRate } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { wilson } from "../stats/wilson.ts";
import { EDGES, type Edge, edgesOf, USES, type Use } from "./counters.ts";
import { recommendedAmong, typeOfTask } from "./recommendation.ts";
import { sourcesOf } from "./sources.ts";

/** A pattern needs this many channels with this many known outcomes each. */
const MIN_CHANNELS = 3;
const MIN_TRIALS = 3;
/** The success rate that an action needs on a channel, and the share of channels on which it needs that rate. */
const HOLDS_AT = 0.7;
const COVERAGE_OVER = 0.8;

export async function readEdges({ documents }: Engine, prefix: string = EDGES): Promise<Edge[]> {
  const edges = await documents.all<Edge>(prefix);
  return edges.filter(({ evidence }) => runsIn(evidence) > 0);
}

export function evoMapOf(engine: Engine, episodes: Episodes): EvoMap {
  const decision = async (situation: string): Promise<Decision> =>
    decide(situation, await readEdges(engine, edgesOf(situation)));
  return {
    decision,
    async recommend(task) {
      const { likely, type } = await typeOfTask(engine, task);
      const decided = await decision(likely);
      return likely === type ? decided : { ...decided, recommendation: undefined };
    },
    async all({ options = 10 } = {}) {
      const trials = (each: Decision): number => each.options.reduce((sum, option) => sum + runsIn(option), 0);
      return [...groupBy(await readEdges(engine), ({ situation }) => situation)]
        .map(([situation, edges]) => decide(situation, edges))
        .sort((a, b) => trials(b) - trials(a))
        .map((each) => ({ ...each, options: each.options.slice(0, options) }));
    },
    async tools() {
      const rates: ToolRate[] = [];
      for await (const { of, name, successes, failures, lastAt } of engine.documents.values<Use>(USES)) {
        if (successes + failures > 0)
          rates.push({ name, kind: of, successes, failures, successRate: successes / (successes + failures), lastAt });
      }
      return rates.sort((a, b) => b.successes + b.failures - a.successes - a.failures);
    },
    patterns: async () => patternsIn(await readEdges(engine)),
    sources: (query) => sourcesOf(engine, episodes, query),
  };
}

/** Pure. */
function decide(situation: string, edges: Edge[]): Decision {
  const recommended = recommendedAmong(edges);
  const recommendation = recommended && optionOf(recommended);
  const others = edges
    .filter((edge) => edge !== recommended)
    .map(optionOf)
    .sort((a, b) => provenRate(b) - provenRate(a) || a.failures - b.failures || b.unknown - a.unknown);
  return { situation, options: recommendation ? [recommendation, ...others] : others, recommendation };
}

const provenRate = (option: Option): number => (option.successes > 0 ? wilson(option).low : 0);

function optionOf({ action, evidence, channels }: Edge): Option {
  const { successes, failures, unknown, recent } = evidence;
  const lastAt = recent.at(-1)?.at ?? "";
  const confidence = confidenceIn(evidence);
  return { action, successes, failures, unknown, confidence, channels: Object.fromEntries(channels), lastAt };
}

/** Pure. */
export function patternsIn(edges: Edge[]): Pattern[] {
  return edges.flatMap(({ situation, action, channels }) => {
    const tried = channels.filter(([, { successes, failures }]) => successes + failures >= MIN_TRIALS);
    const holding = tried.filter(([, { successes, failures }]) => successes / (successes + failures) >= HOLDS_AT);
    const coverage = holding.length / tried.length;
    if (tried.length < MIN_CHANNELS || coverage <= COVERAGE_OVER) return [];
    return [{ situation, action, channels: holding.map(([name]) => name), coverage }];
  });
}
