import { parseArgs } from "node:util";
import { EvolverError, type Llm, messageOf } from "@evolver/core";
import { anthropicLlm } from "@evolver/llm-anthropic";
import { openaiLlm } from "@evolver/llm-openai";

export const USAGE = `Usage: pnpm demo [options]

  --web            Open the web console on the practice host
  --no-memory      Switch the memory off, to see the difference
  --model NAME     openai:NAME or anthropic:NAME, in place of the offline planner (or EVOLVER_MODEL)
  --base-url URL   A compatible server, such as Ollama (or EVOLVER_BASE_URL; its key is EVOLVER_API_KEY)
  -h, --help       Show this`;

const FLAGS = {
  web: { type: "boolean" },
  "no-memory": { type: "boolean" },
  model: { type: "string" },
  "base-url": { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

export interface Options {
  help: boolean;
  web?: boolean;
  memory: boolean;
  /** Absent when no model is configured. */
  llm?: Llm;
}

/** Throws `invalid_input` on wrong usage. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const flags = readFlags(args.filter((arg) => arg !== "--"));
  if (flags.help) return { help: true, memory: true };
  const name = flags.model || env.EVOLVER_MODEL;
  const baseUrl = flags["base-url"] || env.EVOLVER_BASE_URL || undefined;
  if (flags["base-url"] && !name) throw new EvolverError("invalid_input", "--base-url needs --model too.");
  const llm = name && name !== "none" ? openModel(name, baseUrl, env.EVOLVER_API_KEY || undefined) : undefined;
  return { help: false, web: flags.web, memory: !flags["no-memory"], llm };
}

function readFlags(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"] {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new EvolverError("invalid_input", messageOf(error));
  }
}

function openModel(name: string, baseUrl?: string, apiKey?: string): Llm {
  const [, provider, model] = /^(openai|anthropic):(.+)$/.exec(name) ?? [];
  if (!model) throw new EvolverError("invalid_input", `The model "${name}" must be openai:NAME or anthropic:NAME.`);
  return (provider === "openai" ? openaiLlm : anthropicLlm)({ model, baseUrl, apiKey });
}
