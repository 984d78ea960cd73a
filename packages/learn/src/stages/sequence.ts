import { EvolverError } from "@evolver/core";
import type { EpisodeAnalysis, Finding, Stage, StageContext, StageInput } from "../api/stage.ts";
import { store } from "./store.ts";

const PROVIDERS: Record<StageInput, string> = { moves: "observe", anatomy: "extract", lesson: "learn" };

/** Runs stages in order. Returns the analysis after them, with only the findings that they added. */
export async function runStages(
  stages: readonly Stage[],
  start: Readonly<EpisodeAnalysis>,
  context: StageContext,
): Promise<EpisodeAnalysis> {
  let analysis = start;
  const added: Finding[] = [];
  for (const stage of stages) {
    context.signal.throwIfAborted();
    const result = await stage.run(analysis, context);
    added.push(...(result?.findings ?? []));
    analysis = { ...analysis, ...result, findings: [...start.findings, ...added] };
  }
  return { ...analysis, findings: added };
}

/** The stages that write in an episode's commit. `store` comes first, since the others build on what it stored. */
export function writersAmong(stages: readonly Stage[]): Stage[] {
  return [store, ...stages.filter(({ write }) => write && write !== store.write)];
}

/** Refuses a list in which a stage lacks its input. Findings are always stored, so a list without `store` gets it. */
export function checkedStages(stages: readonly Stage[]): readonly Stage[] {
  const provided = new Set<StageInput>();
  for (const { name, needs, provides } of stages) {
    if (!needs && !provides) break;
    const missing = needs?.find((input) => !provided.has(input));
    if (missing) {
      const mend = `Put "${PROVIDERS[missing]}" before it, or a stage of your own with provides: ["${missing}"].`;
      throw new EvolverError(
        "invalid_config",
        `The stage "${name}" needs "${missing}", which no earlier stage provides. ${mend}`,
      );
    }
    for (const input of provides ?? []) provided.add(input);
  }
  return stages.some(({ name }) => name === store.name) ? stages : [...stages, store];
}
