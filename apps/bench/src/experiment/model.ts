import { EvolverError, type Llm } from "@evolver/core";
import { anthropicLlm } from "@evolver/llm-anthropic";
import { openaiLlm } from "@evolver/llm-openai";
import type { Settings } from "./settings.ts";

export function modelOf({ model: name, temperature }: Settings, baseUrl?: string): Llm {
  const [, provider, model = ""] = /^(openai|anthropic):(.+)$/.exec(name) ?? [];
  // A server on a busy CPU can be silent for minutes while it reads a prompt.
  const options = { model, baseUrl, apiKey: process.env.EVOLVER_API_KEY, idleTimeoutMs: 20 * 60_000 };
  if (provider === "openai") return openaiLlm({ ...options, extraBody: { temperature } });
  if (!provider) throw new EvolverError("invalid_input", `--model is openai:NAME or anthropic:NAME, not "${name}".`);
  if (temperature === undefined) return anthropicLlm(options);
  throw new EvolverError("invalid_input", "Anthropic's models take no --temperature.");
}
