import { createRedactor } from "@evolver/memory";
import type { Settings } from "../settings/schema.ts";

/** Local servers take a word such as "ollama" for a key, and that word is no secret. */
const SHORTEST_KEY = 12;

/** Removes the usual shapes of secret, those that the settings list, and the keys that this process holds. */
export function redactorFor({ redact, apiKey, embedderApiKey }: Settings): (text: string) => string {
  const { OPENAI_API_KEY, ANTHROPIC_API_KEY, EVOLVER_TOKEN } = process.env;
  const keys = [apiKey, embedderApiKey, OPENAI_API_KEY, ANTHROPIC_API_KEY, EVOLVER_TOKEN].flatMap((key) =>
    key && key.length >= SHORTEST_KEY ? key : [],
  );
  return createRedactor({ patterns: redact?.patterns, secrets: [...(redact?.secrets ?? []), ...keys] });
}
