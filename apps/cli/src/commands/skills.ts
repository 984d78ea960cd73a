import { EvolverError, percent } from "@evolver/core";
import type { RecordView } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { table } from "../terminal/table.ts";
import { cyan } from "../terminal/text.ts";
import { recordDetail } from "../views/record.ts";

type SkillView = Extract<RecordView, { kind: "skill" }>;

async function allSkills(context: Context): Promise<SkillView[]> {
  const { memory } = await openEvolver(context, "read");
  const skills: SkillView[] = [];
  let after: string | undefined;
  do {
    const page = await memory.list({ kind: "skill", after });
    skills.push(...page.items.filter((record) => record.kind === "skill"));
    after = page.next;
  } while (after);
  return skills;
}

export async function list(context: Context): Promise<void> {
  const items = await allSkills(context);
  const rows = items.map((skill) => [cyan(skill.name), skill.version, percent(skill.confidence), skill.description]);
  const empty =
    "No skills yet. One is distilled when three runs confirm a fix that has several steps, or that served with different values. " +
    'To bring your own, run "evolver skills import FOLDER".';
  context.out.list(items, empty, () => table(["name", "version", "confidence", "description"], rows));
}

export async function show(context: Context, name: string): Promise<void> {
  const skill = (await allSkills(context)).find((each) => each.name === name || each.id === name);
  if (!skill)
    throw new EvolverError("not_found", `There is no skill "${name}". "evolver skills list" shows the names.`);
  context.out.result(skill, () => recordDetail(skill));
}
