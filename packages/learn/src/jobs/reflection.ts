import { confidenceIn } from "@evolver/memory/internal";
import type { Proposal } from "../api/curation.ts";
import type { Pattern, Reflection } from "../api/reports.ts";
import { type Edge, isAdvisable } from "../apply/counters.ts";
import { proposalIdFor, propose } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { patternsIn, readEdges } from "../reports/evomap.ts";
import { groupBy } from "../reports/totals.ts";

/** A principle speaks for a whole task type, so its action must stand behind this share of the type's successes. */
const SHARE_FOR_PRINCIPLE = 1 / 3;
const FAILURES_FOR_ANTI_PATTERN = 3;
const CONFIDENCE_FOR_ANTI_PATTERN = 0.3;
/** Nobody reviews more at a time. */
const MAX_NEW = 10;

/** Proposes principles and anti-patterns from the EvoMap. It only reads counts, so running it twice adds nothing. */
export async function reflectOn(engine: Engine): Promise<Reflection> {
  const edges = await readEdges(engine);
  const patterns = patternsIn(edges);
  const proposals = await engine.write(async (book) => {
    const made: Proposal[] = [];
    for (const proposal of candidates(edges, patterns, book.now)) {
      if (made.length < MAX_NEW && (await propose(book, proposal))) made.push(proposal);
    }
    return made;
  });
  return { proposals, patterns };
}

/** Pure. Only task types and actions are named, never an error's text: no line of output can become a principle. */
function candidates(edges: Edge[], patterns: Pattern[], createdAt: string): Proposal[] {
  const typed = edges.filter(
    ({ situation, changes }) => changes && situation !== "general" && !situation.startsWith("error:"),
  );
  return [...groupBy(typed, ({ situation }) => situation)].flatMap(([taskType, own]) => {
    const proposal = (kind: "principle" | "anti-pattern", { action, evidence }: Edge, text: string): Proposal => {
      const channels = patterns.find((each) => each.situation === taskType && each.action === action)?.channels;
      const reason = `It worked ${evidence.successes} of ${evidence.successes + evidence.failures} times${channels ? `, and holds on ${channels.length} channels` : ""}.`;
      return { kind, id: proposalIdFor(`${kind} ${taskType} ${action}`), createdAt, reason, text, taskType };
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
