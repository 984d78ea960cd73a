import type { Finding, Stage, StageContext, Study } from "../api/stage.ts";

/** Runs stages in order. Returns the study after them, with only the findings that they added. */
export async function runStages(
  stages: readonly Stage[],
  start: Readonly<Study>,
  context: StageContext,
): Promise<Study> {
  let study = start;
  const added: Finding[] = [];
  for (const stage of stages) {
    context.signal.throwIfAborted();
    const result = await stage.run(study, context);
    added.push(...(result?.findings ?? []));
    study = { ...study, ...result, findings: [...start.findings, ...added] };
  }
  return { ...study, findings: added };
}
