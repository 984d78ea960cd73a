import { coded } from "@evolver/core";
import { hasStoppedWorking, proposalIdFor, type Skill } from "@evolver/memory";
import { recordsOf } from "../all-records.ts";
import type { Engine } from "../engine.ts";

/** Brings each skill up to date with its lesson, and tells a person of those that have stopped working. */
export async function reviewSkills(engine: Engine): Promise<string> {
  let [updated, failing] = [0, 0];
  const skills: Skill[] = [];
  for await (const record of recordsOf(engine.curation, "skill")) skills.push(record as Skill);
  for (const skill of skills) {
    const { lesson, name, type, evidence } = skill;
    if (lesson !== undefined && (await engine.commit((commit) => commit.updateSkill(lesson)))) updated++;
    if (!hasStoppedWorking(evidence)) continue;
    failing++;
    const { successes, failures } = evidence;
    const why = coded("proposal_failing")`It worked ${successes} times and failed ${failures}, most lately.`;
    const text = `The skill ${name} has stopped working. Diagnose afresh before you follow it.`;
    const id = proposalIdFor(`failing ${skill.id}`);
    const proposal = { id, reason: why.text, reasonCodes: [why], text, taskType: type };
    await engine.commit((commit) => commit.propose({ kind: "anti-pattern", createdAt: commit.now, ...proposal }));
  }
  return `Reviewed ${skills.length} skills: ${updated} updated, ${failing} no longer working.`;
}
