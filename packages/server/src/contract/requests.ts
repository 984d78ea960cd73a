import { EPISODE_LIMITS, episodeSchema, labelsSchema, outcomeSchema } from "@evolver/core";
import { patchSchemas, RECORD_KINDS } from "@evolver/memory";
import * as z from "zod";

const MAX_TASK = 100_000;

export const name = z.string().trim().min(1).max(EPISODE_LIMITS.name);
const task = z.string().trim().min(1, "is empty").max(MAX_TASK);
export const kind = z.enum(RECORD_KINDS);
export const words = z.string().trim().min(1, "is empty").max(16_384);

/** Clients and models send null, or "", for what they do not have. */
const optional = <T extends z.ZodType>(schema: T) =>
  z
    .preprocess(
      (value: z.input<T> | null | undefined) => (value === null || value === "" ? undefined : value),
      schema.optional(),
    )
    .optional();

/** A number in a query string. */
export const whole = (least: number, most: number) => z.coerce.number<number>().int().min(least).max(most).optional();
export const paging = { after: z.string().optional(), limit: whole(1, 1_000) };

const text = z.string().max(16_384);
const texts = z.array(text).max(200);

const labels = optional(labelsSchema).describe(
  'What kind of place the task is in, such as {"role": "web"}. "user" names the person who is served.',
);

export const recallRequest = z.strictObject({
  query: task,
  host: optional(name),
  channel: optional(name),
  labels,
  error: optional(z.string()).describe("A failed step's output. Only lessons that answered its error are returned."),
  exclude: optional(z.array(name).max(EPISODE_LIMITS.steps)).describe("Ids that were shown already."),
  spent: optional(z.number().nonnegative()).describe(
    "The tokens that this task's earlier recalls took, of one budget.",
  ),
  language: optional(z.enum(["en", "zh"])),
});

export const recordRequest = episodeSchema
  .extend({
    query: optional(episodeSchema.shape.query).describe(
      "The task. With `messages` it may be left out, or name the user's message from which on they are one task.",
    ),
    messages: optional(z.array(z.record(z.string(), z.unknown()))).describe(
      "In place of `steps`: a conversation as OpenAI, Anthropic, Gemini, Bedrock, LangChain or an agent SDK writes it.",
    ),
  })
  .refine(({ query, messages }) => query ?? messages, { path: ["query"], message: 'is missing, and so is "messages"' })
  .meta({ id: "NewEpisode" });

export const feedbackRequest = z.strictObject({
  ...outcomeSchema.shape,
  source: outcomeSchema.shape.source.unwrap().optional().describe("`user` from an operate token, else `model`."),
});

export const newRecord = z.discriminatedUnion("kind", [
  z
    .strictObject({ subject: text, attribute: text, value: text, host: name, user: name })
    .partial()
    .extend({ kind: z.literal("fact"), text: words }),
  patchSchemas.lesson.extend({ kind: z.literal("lesson"), tasks: texts.min(1), host: name.optional(), labels }),
  patchSchemas.skill.extend({ kind: z.literal("skill"), name, description: words }),
  patchSchemas.preference.extend({
    kind: z.literal("preference"),
    command: words.optional(),
    host: name.optional(),
    labels,
  }),
  z.strictObject({ kind: z.literal("host"), name }),
]);

/** The Soul has its own limits on text, and a refusal must name those. */
const principles = z.array(z.strictObject({ text: z.string(), taskType: name.optional(), channel: name.optional() }));
export const soulContent = z.strictObject({ identity: z.string(), principles, antiPatterns: principles });

export const runRequest = z.strictObject({
  query: task,
  host: optional(name).describe("By default, the token's first host."),
  hosts: optional(z.array(name).max(EPISODE_LIMITS.hosts)).describe("Further hosts that this run may reach."),
  group: optional(name).describe("In place of `host` and `hosts`: one of `GET /api/groups`."),
  labels,
  language: recallRequest.shape.language,
  continues: optional(name).describe(
    "The ended run that this one follows up. Its hosts and labels are carried on, and the model knows what went before.",
  ),
  verify: optional(words).describe("A command whose exit code decides the outcome. It passes the risk gate."),
});

export const approvalAnswer = z.discriminatedUnion("decision", [
  z.strictObject({ decision: z.enum(["once", "always", "reads"]) }),
  z.strictObject({ decision: z.literal("edit"), input: z.record(z.string(), z.unknown()) }),
  z.strictObject({ decision: z.literal("refuse"), reason: text.optional() }),
]);

export const rememberRequest = z.strictObject({
  text: words.describe('One fact in a sentence, such as "the api port is 8080". A later value replaces it.'),
  host: optional(name).describe("The host that it is true of, unless it is true everywhere."),
  user: optional(name).describe('The person that it is about. Only a recall with that label "user" is shown it.'),
});
