import type { Skill } from "@evolver/memory";
import { appraise, RECORDS, storedIn } from "@evolver/memory/internal";
import { proposalIdFor, propose } from "../apply/revise.ts";
import { distil } from "../apply/skills.ts";
import type { Engine } from "../engine.ts";

/** Brings each skill up to date with its lesson, and raises those that have stopped working with a person. */
export async function reviewSkills(engine: Engine): Promise<string> {
  let [seen, updated, failing] = [0, 0, 0];
  for await (const doc of engine.scoped.each({ prefix: `${RECORDS}skill-` })) {
    const skill = storedIn(doc).record as Skill;
    const { lesson, name, type, evidence } = skill;
    seen++;
    if (lesson !== undefined && (await engine.write((book) => distil(book, lesson)))) updated++;
    if (appraise({ ...skill, pinned: false }, engine.now()).standing !== "avoid") continue;
    failing++;
    const reason = `It worked ${evidence.successes} times and failed ${evidence.failures}, most lately.`;
    const text = `The skill ${name} has stopped working. Diagnose afresh before you follow it.`;
    await engine.write((book) =>
      propose(book, {
        kind: "anti-pattern",
        id: proposalIdFor(`failing ${skill.id}`),
        createdAt: book.now,
        reason,
        text,
        taskType: type,
      }),
    );
  }
  return `Reviewed ${seen} skills: ${updated} updated, ${failing} no longer working.`;
}
