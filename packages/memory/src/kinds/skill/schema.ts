import * as z from "zod";
import { commonFields, type EditableFields, patchSchema, textSchema } from "../fields.ts";
import { PROCEDURE_FIELDS, procedureFields } from "../procedure-fields.ts";

export const skillSchema = z.object({
  ...commonFields,
  kind: z.literal("skill"),
  /** A valid Agent Skills name. */
  name: textSchema,
  description: textSchema,
  ...procedureFields,
  /** Markdown that a person wrote, kept whole. */
  instructions: z.string().max(262_144).optional(),
  /** Other front matter of an imported `SKILL.md`, kept for export. */
  frontMatter: z.record(z.string(), z.json()).optional(),
  /** The lesson that it was distilled from, whose evidence it shares. */
  lesson: z.string().optional(),
});

export type Skill = z.infer<typeof skillSchema>;

export const SKILL_FIELDS = {
  ...PROCEDURE_FIELDS,
  description: "one",
  commands: "one",
  instructions: "one",
} as const satisfies EditableFields<Skill>;

export const skillPatch = patchSchema(skillSchema, SKILL_FIELDS);
type SkillPatch = z.infer<typeof skillPatch>;
export type NewSkill = Pick<Skill, "kind" | "name" | "description" | "frontMatter"> & SkillPatch;
