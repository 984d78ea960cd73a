import { dirname } from "node:path";
import { messageOf } from "@evolver/core";
import { UsageError } from "../program/usage-error.ts";
import { findConfig, readConfig } from "./config-file.ts";
import { resolvePath } from "./folders.ts";
import { mergeSettings } from "./merge.ts";
import { ENV_SETTINGS, type Settings, settingsSchema } from "./schema.ts";
import { closestName } from "./spelling.ts";

type Warn = (message: string) => void;
type Values = Record<string, unknown>;

const KNOWN = Object.keys(settingsSchema.shape);
const variableOf = (name: string): string => `EVOLVER_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

/** Setting by setting, a flag wins over the environment, and the environment over the configuration file. */
export async function loadSettings(flags: Values, warn: Warn): Promise<{ settings: Settings; configFile?: string }> {
  const flagValues = ENV_SETTINGS.map((name) => [name, flags[name]]);
  const fromFlags = parseSettings(Object.fromEntries(flagValues), ".", flagOf);
  warnOfMisspeltVariables(warn);
  const variables = ENV_SETTINGS.map((name) => [name, process.env[variableOf(name)]?.trim() || undefined]);
  const fromEnvironment = parseSettings(Object.fromEntries(variables), ".", variableOf);
  const configFile = await findConfig(
    (flags.config as string | undefined) ?? (process.env.EVOLVER_CONFIG || undefined),
  );
  const fromFile = configFile
    ? parseSettings(await configValues(configFile, warn), dirname(configFile), (name) => `"${name}" in ${configFile}`)
    : {};
  if (configFile) await checkRulesAndTaxonomy(fromFile, configFile);
  return { settings: mergeSettings(fromFile, { ...fromEnvironment, ...fromFlags }), configFile };
}

/** The packages that validate these two are imported only if the file sets them, to keep start-up fast. */
async function checkRulesAndTaxonomy({ rules, taxonomy }: Settings, path: string): Promise<void> {
  try {
    if (rules !== undefined) (await import("@evolver/shell")).parseRiskRules(rules);
    if (taxonomy !== undefined) (await import("@evolver/classifier")).ruleClassifier(taxonomy);
  } catch (cause) {
    throw new UsageError(`${path}: ${messageOf(cause)}`, { cause });
  }
}

/** Validates one source's values, and makes its paths absolute. No message quotes a value: it may be a secret. */
function parseSettings(values: Values, folder: string, origin: (name: string) => string): Settings {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  const { data: settings, error } = settingsSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(({ path, message }) => `Bad ${origin(path.join("."))}: ${message}.`);
    throw new UsageError(faults.join("\n"));
  }
  if (typeof settings.store === "string") {
    settings.store = settings.store.replace(
      /^(sqlite:|jsonl:)(?!:memory:$)(.*)$/s,
      (_, kind, path) => kind + resolvePath(folder, path),
    );
  }
  for (const name of ["sshConfig", "auditFile"] as const) {
    if (settings[name]) settings[name] = resolvePath(folder, settings[name]);
  }
  return settings;
}

async function configValues(path: string, warn: Warn): Promise<Values> {
  const { default: main, ...named } = await readConfig(path);
  const values = (await main) ?? {};
  if (typeof values !== "object" || Array.isArray(values)) {
    throw new UsageError(`${path} must hold an object of settings, such as { "model": "openai:gpt-5" }.`);
  }
  const unknown = (name: string): string => {
    const likely = name === "llm" ? "model" : closestName(name, KNOWN);
    const hint = likely ? `Did you mean "${likely}"?` : `The settings are ${KNOWN.join(", ")}.`;
    return `"${name}" in ${path} is not a setting. ${hint}`;
  };
  for (const name of Object.keys(values)) if (!KNOWN.includes(name)) throw new UsageError(unknown(name));
  // A module may export more than settings, such as the factory of its store.
  for (const name of Object.keys(named).filter((each) => !KNOWN.includes(each))) {
    if (closestName(name, KNOWN)) throw new UsageError(unknown(name));
    if (main === undefined && typeof named[name] !== "function") warn(unknown(name));
  }
  return { ...named, ...values };
}

function warnOfMisspeltVariables(warn: Warn): void {
  const known = [...ENV_SETTINGS, "config", "token", "debug"];
  for (const variable of Object.keys(process.env)) {
    if (!/^EVOLVER_/i.test(variable)) continue;
    const likely = closestName(variable.slice("EVOLVER_".length), known);
    if (!likely || variable === variableOf(likely)) continue;
    warn(`${variable} is not a setting. Did you mean ${variableOf(likely)}?`);
  }
}
