import type { Taxonomy } from "@evolver/classifier";
import type { Classifier, Embedder, Llm, Plugin, Store, Tool } from "@evolver/core";
import type { EvolverOptions, Stage } from "@evolver/learn";
import type { AiSdkModel } from "@evolver/llm-ai-sdk";
import type { Limits } from "@evolver/server";
import type { RiskRules } from "@evolver/shell";
import * as z from "zod";
import { alertsSchema, alertTextSettings } from "./alerts.ts";
import { groupsSchema } from "./groups.ts";
import { MODES } from "./modes.ts";

const hasMethods = (value: unknown, methods: string[]): boolean =>
  methods.every((method) => typeof (value as Record<string, unknown> | undefined)?.[method] === "function");

/** Accepts the name of a built-in implementation, or the user's own object with these methods. */
const nameOr = <T>(name: RegExp, methods: string[], names: string): z.ZodType<string | T> =>
  z.custom<string | T>((value) => (typeof value === "string" ? name.test(value) : hasMethods(value, methods)), {
    error: ({ input }) => (typeof input === "string" ? `use ${names}` : `give an object with ${methods.join(", ")}`),
  });

const text = z.string("give text").min(1, "it is empty");
const oneOf = <const T extends readonly string[]>(words: T): z.ZodType<T[number]> =>
  z.enum(words, `use one of ${words.join(", ")}`);
const url = z.url({ protocol: /^https?$/, error: "give a URL such as http://localhost:11434/v1" });
/** Text is read as a number. Coercion would also take `true` for 1, and "" for 0. */
const numeric = (schema: z.ZodNumber): z.ZodType<number> =>
  z.preprocess((value) => (typeof value === "string" && value.trim() ? Number(value) : value), schema);
const wholeNumber = (least: number, most: number): z.ZodType<number> => {
  const error = `give a whole number from ${least} to ${most}`;
  return numeric(z.number(error).int(error).min(least, error).max(most, error));
};
const SHARE = "give a share from 0 to 1, such as 0.1";
const count = wholeNumber(0, 1e6);
const HEADERS = 'give "Name: value", one header a line, or in a file an object of names and values';
const headerLines = z
  .string()
  .transform((lines) => lines.split("\n").filter((line) => line.trim() !== ""))
  .pipe(z.array(z.string().regex(/^\s*[\w-]+\s*:/)))
  .transform((lines) => Object.fromEntries(lines.map((line) => line.split(/:(.*)/s, 2).map((part) => part.trim()))));
const headers: z.ZodType<Record<string, string>> = z.union([z.record(z.string(), z.string()), headerLines], HEADERS);

/** Settings that can be given as text. Each has an environment variable, and most have a flag. */
const envSettings = {
  store: nameOr<Store>(
    /^(sqlite:|jsonl:|postgres(ql)?:\/\/)./s,
    ["get", "list", "commit"],
    "sqlite:FILE, jsonl:DIR or postgres://…",
  ),
  scope: text,
  model: z.custom<string | Llm | AiSdkModel>(
    (value) =>
      typeof value === "string"
        ? /^((openai|anthropic):.+|none)$/.test(value)
        : hasMethods(value, ["generate"]) || hasMethods(value, ["doStream"]),
    {
      error: ({ input }) =>
        typeof input === "string"
          ? "use openai:NAME, anthropic:NAME or none. For another provider, give an AI SDK model in a configuration module"
          : "give an object with generate, or a language model of the AI SDK",
    },
  ),
  baseUrl: url,
  api: oneOf(["responses", "chat"]),
  apiKey: text,
  headers,
  embedder: nameOr<Embedder>(/^((local|openai):.+|local|none)$/, ["embed"], "local, local:NAME, openai:NAME or none"),
  embedderUrl: url,
  embedderApiKey: text,
  embedderHeaders: headers,
  embedderTimeoutMs: wholeNumber(1, 600_000),
  classifier: nameOr<Classifier>(/^(rules|model|embedding)$/, ["classify"], "rules, model or embedding"),
  language: oneOf(["en", "zh"]),
  host: z.union([text.transform((name) => [name]), z.array(text).min(1)], "give a host's name, or a list of them"),
  sshConfig: text,
  mode: oneOf(MODES),
  maxSteps: wholeNumber(1, 2_000),
  maxSeconds: wholeNumber(1, 2_000_000),
  maxTokens: wholeNumber(1, 1e12),
  contextTokens: wholeNumber(1_000, 1e9),
  holdout: numeric(z.number(SHARE).min(0, SHARE).max(1, SHARE)),
  recordOnly: z.union([z.boolean(), z.stringbool()], "use true or false"),
  auditFile: text,
  stages: z.custom<"full" | "light" | readonly Stage[]>(
    (value) =>
      Array.isArray(value) ? value.every((stage) => hasMethods(stage, ["run"])) : value === "full" || value === "light",
    "use full, light, or a list of objects with name and run",
  ),
  dailyTokens: wholeNumber(0, 1e12),
  keepEpisodesDays: wholeNumber(1, 1e6),
  port: wholeNumber(0, 65_535),
  bind: text,
  origins: z
    .union([text.transform((list) => list.split(/[\s,]+/).filter(Boolean)), z.array(text)], "give a list")
    .pipe(z.array(url)),
  ...alertTextSettings,
};

const listOf = <T>(methods: string[], what: string): z.ZodType<T[]> =>
  z.array(
    z.custom<T>((value) => typeof (value as Tool | undefined)?.name === "string" && hasMethods(value, methods), what),
    "give a list",
  );

export const settingsSchema = z
  .object({
    ...envSettings,
    hosts: z.record(
      text,
      z.strictObject({ password: text, passphrase: text, sudoPassword: text, encoding: text }).partial(),
    ),
    groups: groupsSchema,
    /** Checked by the package that reads it, as is `taxonomy`. */
    rules: z.custom<RiskRules>(),
    taxonomy: z.custom<Taxonomy>(),
    limits: z
      .strictObject({
        lessons: count,
        facts: count,
        skills: count,
        runbooks: count,
        preferences: count,
        rules: count,
        deadEnds: count,
        tokens: count,
      })
      .partial(),
    rank: z.custom<EvolverOptions["rank"]>((value) => typeof value === "function", "give a function"),
    tools: listOf<Tool>(["parse", "run"], "a tool has a name, parse and run"),
    plugins: listOf<Plugin>([], "a plugin has a name"),
    redact: z
      .strictObject({
        secrets: z.array(text),
        patterns: z.array(z.instanceof(RegExp, { error: "give a regular expression, which needs a module" })),
      })
      .partial(),
    role: text,
    tokens: z.array(
      z.strictObject({
        token: text,
        role: oneOf(["alert", "read", "record", "operate"]),
        scope: text.optional(),
        hosts: z.array(text).optional(),
      }),
      "give a list",
    ),
    /** Checked by the server. */
    serverLimits: z.custom<Partial<Limits>>(),
    alerts: alertsSchema,
  })
  .partial();

export const DEFAULT_SCOPE = "default";

export type Settings = z.output<typeof settingsSchema>;

export const ENV_SETTINGS = Object.keys(envSettings);
