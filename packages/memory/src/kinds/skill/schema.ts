import * as z from "zod";
import { evidenceSchema } from "../../evidence/trials.ts";
import { commonFields, deadEndsSchema, type EditableFields, patchSchema, textSchema, textsSchema } from "../fields.ts";

export const skillSchema = z.object({
  ...commonFields,
  kind: z.literal("skill"),
  /** A valid Agent Skills name. */
  name: textSchema,
  description: textSchema,
  type: textSchema,
  tasks: textsSchema,
  errors: textsSchema,
  /** The procedure, in order. */
  commands: textsSchema,
  checks: textsSchema,
  avoid: deadEndsSchema,
  /** Markdown that a person wrote, kept whole. */
  instructions: z.string().max(262_144).optional(),
  /** Other front matter of an imported `SKILL.md`, kept for export. */
  frontMatter: z.record(z.string(), z.json()).optional(),
  /** The lesson that it was distilled from, whose evidence it shares. */
  lesson: z.string().optional(),
  evidence: evidenceSchema,
});

export type Skill = z.infer<typeof skillSchema>;

export const SKILL_FIELDS = {
  type: "kept",
  description: "one",
  tasks: "wordings",
  errors: "texts",
  commands: "one",
  checks: "commands",
  avoid: "dead ends",
  instructions: "one",
} as const satisfies EditableFields<Skill>;

export const skillPatch = patchSchema(skillSchema, SKILL_FIELDS);
type SkillPatch = z.infer<typeof skillPatch>;
export type NewSkill = Pick<Skill, "kind" | "name" | "description" | "frontMatter"> & SkillPatch;
