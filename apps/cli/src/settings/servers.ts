import type { Settings } from "./schema.ts";

/** Where an `openai:` embedder is asked: at the model's server, unless it has its own or that one is Anthropic's. */
export function embedderServer(settings: Settings): Pick<Settings, "baseUrl" | "apiKey"> {
  const { model, baseUrl, apiKey, embedderUrl, embedderApiKey } = settings;
  const ownServer = embedderUrl !== undefined || (typeof model === "string" && model.startsWith("anthropic:"));
  return ownServer ? { baseUrl: embedderUrl, apiKey: embedderApiKey } : { baseUrl, apiKey: embedderApiKey ?? apiKey };
}

/**
 * The file's settings under those of flags and variables. A key in the file belongs to the server that the file
 * names, and does not follow an override to another. Nor does changing the model send the embedder's texts elsewhere.
 */
export function overridden(file: Settings, overrides: Settings): Settings {
  const provider = ({ model }: Settings): unknown => (typeof model === "string" ? model.split(":")[0] : model);
  const embedding = embedderServer(file);
  const kept = { ...file };
  if (file.model && overrides.model && provider(file) !== provider(overrides)) {
    Object.assign(kept, { baseUrl: undefined, api: undefined, apiKey: undefined });
    if (!embedderServer(overrides).baseUrl) {
      Object.assign(kept, { embedderUrl: embedding.baseUrl, embedderApiKey: embedding.apiKey });
    }
  }
  if (overrides.baseUrl && overrides.baseUrl !== file.baseUrl) kept.apiKey = undefined;
  if (embedderServer({ ...kept, ...overrides }).baseUrl !== embedding.baseUrl) kept.embedderApiKey = undefined;
  return { ...kept, ...overrides };
}
