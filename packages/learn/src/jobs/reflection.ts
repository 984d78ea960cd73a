import { coded, groupBy } from "@evolver/core";
import { confidenceIn, type Proposal, proposalIdFor } from "@evolver/memory";
import type { Pattern, Reflection } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { type Edge, isAdvisable, isTaskType } from "../evomap/counters.ts";
import { patternsIn, readEdges } from "../evomap/evomap.ts";

/** A principle speaks for a whole task type, so its action must stand behind this share of the type's successes. */
const SHARE_FOR_PRINCIPLE = 1 / 3;
const FAILURES_FOR_ANTI_PATTERN = 3;
const CONFIDENCE_FOR_ANTI_PATTERN = 0.3;
/** The most proposals from one reflection, so that a person can review them at one sitting. */
const MAX_NEW = 10;

/** Proposes principles and anti-patterns from the EvoMap. It only reads counts, so running it twice adds nothing. */
export async function reflectOn(engine: Engine): Promise<Reflection> {
  const edges = await readEdges(engine);
  const patterns = patternsIn(edges);
  const proposals = await engine.commit(async (commit) => {
    const made: Proposal[] = [];
    for (const proposal of candidates(edges, patterns, commit.now)) {
      if (made.length < MAX_NEW && (await commit.propose(proposal))) made.push(proposal);
    }
    return made;
  });
  return { proposals, patterns };
}

/** Pure. Only task types and actions are named, never an error's text: no line of output can become a principle. */
function candidates(edges: Edge[], patterns: Pattern[], createdAt: string): Proposal[] {
  const typed = edges.filter(({ situation, changes }) => changes && isTaskType(situation));
  return [...groupBy(typed, ({ situation }) => situation)].flatMap(([taskType, own]) => {
    const proposal = (kind: "principle" | "anti-pattern", { action, evidence }: Edge, text: string): Proposal => {
      const channels = patterns.find((each) => each.situation === taskType && each.action === action)?.channels;
      const [worked, tried] = [evidence.successes, evidence.successes + evidence.failures];
      const why = channels
        ? coded(
            "proposal_worked_widely",
          )`It worked ${worked} of ${tried} times, and holds on ${channels.length} channels.`
        : coded("proposal_worked")`It worked ${worked} of ${tried} times.`;
      const id = proposalIdFor(`${kind} ${taskType} ${action}`);
      return { kind, id, createdAt, reason: why.text, reasonCodes: [why], text, taskType };
    };
    const successes = own.reduce((sum, { evidence }) => sum + evidence.successes, 0);
    const best = own
      .filter((edge) => isAdvisable(edge) && edge.evidence.successes >= SHARE_FOR_PRINCIPLE * successes)
      .sort((a, b) => b.evidence.successes - a.evidence.successes)
      .slice(0, 1);
    const failing = own.filter(
      ({ evidence }) =>
        evidence.failures >= FAILURES_FOR_ANTI_PATTERN && confidenceIn(evidence) <= CONFIDENCE_FOR_ANTI_PATTERN,
    );
    return [
      ...best.map((edge) => proposal("principle", edge, `For ${taskType} tasks, consider \`${edge.action}\` first.`)),
      ...failing.map((edge) =>
        proposal("anti-pattern", edge, `Do not rely on \`${edge.action}\` for ${taskType} tasks.`),
      ),
    ];
  });
}
