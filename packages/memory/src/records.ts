import * as z from "zod";

export function isRecordId(id: string): boolean {
  return /^[a-z]{1,16}-[0-9a-z]{6,32}$/.test(id);
}

const time = z.iso.datetime();
const count = z.number().int().nonnegative();
const text = z.string().max(16_384);
const texts = z.array(text).max(200);
const source = z.enum(["user", "verifier", "heuristic", "model"]);

const trialSchema = z.object({
  episode: z.string(),
  at: time,
  /** Orders trials of the same time. */
  order: z.string().optional(),
  /** null: the outcome is unknown, and moves no rate. */
  ok: z.boolean().nullable(),
  source,
  host: z.string().optional(),
  /** From 0 to 1: how directly the run reached its end. */
  efficiency: z.number().optional(),
});

const evidenceSchema = z.object({
  successes: count,
  failures: count,
  unknown: count,
  /** The latest trials, oldest first. Confidence is computed from these. */
  recent: z.array(trialSchema),
});

const common = {
  id: z.string().refine(isRecordId, "is not of the form lesson-0123abcd"),
  /** Rises when the content changes, not when evidence does. */
  version: count,
  createdAt: time,
  updatedAt: time,
  /** The latest episodes that it came from. */
  episodes: z.array(z.string()),
  /** The learner proposes changes to a pinned or edited record, and does not make them. */
  pinned: z.boolean(),
  edited: z.boolean(),
};

const deadEndSchema = z.object({ command: text, reason: text });

const lessonSchema = z.object({
  ...common,
  kind: z.literal("lesson"),
  type: text,
  /** Wordings of the tasks that it served. */
  tasks: texts,
  /** Signatures of the errors that it answered. */
  errors: texts,
  /** The looking that the fix depends on, or that led to it. */
  lookups: texts,
  /** The fix, in order. Empty when only dead ends are known. */
  commands: texts,
  checks: texts,
  avoid: z.array(deadEndSchema).max(200),
  /** Values in the commands that will differ next time. */
  volatile: z.array(z.object({ value: text, what: z.enum(["process id", "date", "temporary name", "id"]) })).max(200),
  /** A model's or a person's advice, in a sentence. */
  note: text.optional(),
  /** What the host where it was learned looked like. */
  platform: z.object({ os: text.optional(), packageManager: text.optional(), init: text.optional() }),
  /** The skill that was distilled from it. */
  skill: z.string().optional(),
  evidence: evidenceSchema,
});

const factSchema = z.object({
  ...common,
  kind: z.literal("fact"),
  subject: text,
  attribute: text,
  value: text,
  /** The fact as a sentence. */
  text,
  /** The host that it is true of, when it is not true everywhere. */
  host: text.optional(),
  source,
  confirmedAt: time,
});

const skillSchema = z.object({
  ...common,
  kind: z.literal("skill"),
  /** A valid Agent Skills name. */
  name: text,
  description: text,
  type: text,
  tasks: texts,
  errors: texts,
  /** The procedure, in order. */
  commands: texts,
  checks: texts,
  avoid: z.array(deadEndSchema).max(200),
  /** Markdown that a person wrote, kept whole. */
  instructions: z.string().max(262_144).optional(),
  /** Other front matter of an imported `SKILL.md`, kept for export. */
  frontMatter: z.record(z.string(), z.json()).optional(),
  /** The lesson that it was distilled from, whose evidence it shares. */
  lesson: z.string().optional(),
  evidence: evidenceSchema,
});

const preferenceSchema = z.object({
  ...common,
  kind: z.literal("preference"),
  /** What the operator refused. */
  command: text,
  reason: text,
  tasks: texts,
  host: text.optional(),
  confirmedAt: time,
});

const sighting = <T extends z.ZodType>(value: T) => z.object({ value, at: time });

const hostSchema = z.object({
  ...common,
  kind: z.literal("host"),
  name: text,
  os: sighting(text).optional(),
  packageManager: sighting(text).optional(),
  init: sighting(text).optional(),
  /** `usage` is a call that worked, kept for programs that are the site's own. */
  programs: z.array(z.object({ name: text, present: z.boolean(), at: time, usage: text.optional() })),
  seenAt: time,
});

export const recordSchema = z.discriminatedUnion("kind", [
  lessonSchema,
  factSchema,
  skillSchema,
  preferenceSchema,
  hostSchema,
]);

export type MemoryRecord = z.infer<typeof recordSchema>;
export type RecordKind = MemoryRecord["kind"];
export type Lesson = z.infer<typeof lessonSchema>;
export type Fact = z.infer<typeof factSchema>;
export type Skill = z.infer<typeof skillSchema>;
export type Preference = z.infer<typeof preferenceSchema>;
export type Host = z.infer<typeof hostSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Trial = z.infer<typeof trialSchema>;
export type DeadEnd = z.infer<typeof deadEndSchema>;
