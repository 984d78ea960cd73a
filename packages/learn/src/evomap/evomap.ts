import { confidenceIn, runsIn } from "@evolver/memory";
import type { Decision, EvoMap, Option, Pattern, ToolRate } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { groupBy } from "../stats/totals.ts";
import { EDGES, type Edge, edgesOf, isStrong, USES, type Use } from "./counters.ts";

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

export function evoMapOf(engine: Engine): EvoMap {
  const decision = async (situation: string): Promise<Decision> =>
    decide(situation, await readEdges(engine, edgesOf(situation)));
  return {
    decision,
    async recommend(task) {
      const [label] = await engine.classifier.classify({ query: engine.redact(task) });
      return decision(label?.type ?? "general");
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
  };
}

/** Pure. */
function decide(situation: string, edges: Edge[]): Decision {
  const ranked = edges
    .map((edge) => ({ edge, option: optionOf(edge) }))
    .sort((a, b) => b.option.confidence - a.option.confidence || b.option.successes - a.option.successes);
  return {
    situation,
    options: ranked.map(({ option }) => option),
    recommendation: ranked.find(({ edge }) => isStrong(edge))?.option,
  };
}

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
