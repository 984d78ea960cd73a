import * as z from "zod";
import { EvolverError } from "./error.ts";
import { fieldProblemOf } from "./field-problems.ts";
import type { JsonObject } from "./json.ts";
import { nestsWithin } from "./json.ts";
import { labelsSchema } from "./labels.ts";

/** An episode past one of these is refused. */
export const EPISODE_LIMITS = { steps: 2_000, hosts: 500, nesting: 64, name: 256, query: 1_000_000 } as const;

const name = z.string().trim().min(1).max(EPISODE_LIMITS.name);
const count = z.number().int().nonnegative();
const anyCaseEnum = <const T extends readonly [string, ...string[]]>(words: T) =>
  z.preprocess((value: T[number]) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(words));
/** Optional, and null or "" counts as absent too: tools that export runs write those for a missing value. */
const optional = <T extends z.ZodType>(schema: T) =>
  z
    .preprocess(
      (value: z.input<T> | null | undefined) => (value === null || value === "" ? undefined : value),
      schema.optional(),
    )
    .optional();

const ISO_TIME = /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** Milliseconds since 1970, or NaN. A number under 1e11 is seconds; text without a zone is UTC. */
function toMillis(value: string | number): number {
  if (typeof value === "number" || /^\d{9,}(\.\d+)?$/.test(value)) {
    return Number(value) < 1e11 ? Number(value) * 1000 : Number(value);
  }
  const [, year, month, day, clock = "00:00", zone = "Z"] = ISO_TIME.exec(value.trim()) ?? [];
  const date = `${year}-${month}-${day}`;
  if (!z.iso.date().safeParse(date).success) return Number.NaN;
  const offset = /^[+-]\d\d$/.test(zone) ? `${zone}:00` : zone.toUpperCase().replace("UTC", "Z");
  return Date.parse(`${date}T${clock}${offset}`);
}

const time = z.union([z.string(), z.number()]).transform((value, context) => {
  const millis = toMillis(value);
  if (millis >= 0 && millis < Date.UTC(10_000, 0)) return new Date(millis).toISOString();
  context.addIssue(`${JSON.stringify(value)} is not an ISO time (2026-03-01T10:00:00Z), epoch seconds or milliseconds`);
  return z.NEVER;
});

const source = anyCaseEnum(["user", "verifier", "heuristic", "model"]);

export const outcomeSchema = z.object({
  status: anyCaseEnum(["success", "failure", "unknown"]),
  /** Who judged it. From most to least trusted: user, verifier, heuristic, model (the agent's own claim). */
  source: source.default("model"),
  note: optional(z.string()),
});

/** How a call on several hosts went on one of them. */
export const hostResultSchema = z.object({
  host: name,
  /** `unfinished`: it was cut off, and may have had an effect. `not-run`: it never started there. */
  status: anyCaseEnum(["ok", "failed", "unfinished", "not-run"]),
  exitCode: optional(z.number().int()),
});

/** Typed as `object`, since a value of an interface's type does not fit a `Record`. */
const anyArguments = z.record(z.string(), z.unknown()) as z.ZodType<object, object>;

const stepSchema = z
  .object({
    tool: optional(name).transform((tool) => tool ?? "shell"),
    /** The call's arguments. A shell command goes in `command`, and a string is short for `{ command }`. */
    input: z
      .union([z.string(), anyArguments])
      .nullish()
      .refine((input) => nestsWithin(input, EPISODE_LIMITS.nesting), `nests over ${EPISODE_LIMITS.nesting} levels`)
      .transform((input) => (typeof input === "string" ? { command: input } : (input ?? {})) as JsonObject),
    output: optional(z.string()),
    ok: optional(z.boolean()),
    exitCode: optional(z.number().int()),
    /** Where it ran, when that is not the episode's host. */
    host: optional(name),
    /** In place of `host`, for one call on several hosts. */
    hosts: optional(z.array(hostResultSchema).max(EPISODE_LIMITS.hosts)),
    durationMs: optional(z.number().nonnegative()),
    /** Whether it only read or changed something, when the caller knows. */
    effect: optional(anyCaseEnum(["read", "change"])),
    /** The call never reached its host, so nothing is learned from it. */
    notRun: optional(z.boolean()),
    /** The tool that made this call as a part of its own work, such as `apply_lesson`. */
    via: optional(name),
    /** The step was not allowed to run. An operator's refusal becomes a preference. */
    refused: optional(z.object({ by: anyCaseEnum(["operator", "policy"]), reason: optional(z.string()) })),
  })
  .refine(
    (step) => step.ok !== undefined || step.exitCode !== undefined || step.refused || step.notRun,
    'needs "ok" or "exitCode"',
  )
  .transform((step) => ({ ...step, ok: !step.refused && !step.notRun && (step.ok ?? step.exitCode === 0) }));

const applicationSchema = z.object({
  lesson: name,
  /** As the lesson's plan had them. */
  fixKey: name,
  targets: z.array(z.string()).max(200),
  host: name,
  /**
   * Only `fixed` and `failed` count for the lesson. `unconfirmed`: the host did not show the problem. `refused`: the
   * fix was not allowed. `edited`: an operator changed a command. `unchecked`: no check says what the fix did.
   */
  result: z.enum(["fixed", "failed", "unconfirmed", "refused", "edited", "unchecked"]),
});

export const episodeSchema = z.object({
  id: optional(z.union([name, z.number().transform(String)])),
  query: z.string().trim().min(1, "is empty").max(EPISODE_LIMITS.query),
  host: optional(name),
  channel: optional(name),
  /** What kind of place it ran in, such as `{ role: "web" }`. What is learned about the label `user` is private. */
  labels: optional(labelsSchema),
  startedAt: optional(time),
  durationMs: optional(z.number().nonnegative()),
  /** Ids of the records that were injected. */
  shown: optional(z.array(name).max(EPISODE_LIMITS.steps)),
  /** In a holdout experiment, whether memory was shown to this run. Copy it from `Recall.arm`. */
  arm: optional(anyCaseEnum(["shown", "withheld"])),
  /** An agent reported this episode itself, so its `query` may not be a person's words. */
  relayed: optional(z.boolean()),
  /** The id of the episode that this one follows up, in the same conversation. */
  continues: optional(name),
  /** What the user said against an earlier run, when `query` is that run's task. */
  correction: optional(z.string().max(EPISODE_LIMITS.query)),
  steps: z
    .array(stepSchema)
    .max(EPISODE_LIMITS.steps, `has more than ${EPISODE_LIMITS.steps} steps`)
    .nullish()
    .transform((steps) => steps ?? []),
  /** The lessons that were applied as they stand, in order. */
  applied: optional(z.array(applicationSchema).max(EPISODE_LIMITS.steps)),
  answer: optional(z.string()),
  /** The command that verified the outcome, if any did. */
  check: optional(z.string()),
  outcome: optional(outcomeSchema.extend({ source: optional(source).transform((given) => given ?? "model") })),
  usage: optional(z.object({ inputTokens: count, outputTokens: count, cachedTokens: optional(count) })),
});

/** One task, from its wording to its outcome. */
export type Episode = z.output<typeof episodeSchema>;
export type EpisodeInput = z.input<typeof episodeSchema>;
export type Step = Episode["steps"][number];
export type HostResult = z.output<typeof hostResultSchema>;
export type Application = z.output<typeof applicationSchema>;
/** A step as it is given to `record`. */
export type StepInput = z.input<typeof stepSchema>;
export type Outcome = z.output<typeof outcomeSchema>;

/** Throws `invalid_input`, naming the field at fault. */
export function parseEpisode(input: unknown): Episode {
  return parseInput(episodeSchema, input, "episode");
}

/** Validates what a user gave. Throws `invalid_input`, naming the first fields at fault. */
export function parseInput<T extends z.ZodType>(schema: T, input: unknown, what: string): z.output<T> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message));
  const fields = parsed.error.issues.slice(0, 20).map(fieldProblemOf);
  throw new EvolverError("invalid_input", `Invalid ${what}: ${problems.join("; ")}`, { fields });
}
