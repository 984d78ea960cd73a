import type { Settings } from "./schema.ts";

/** An `openai:` embedder uses the model's URL and key, unless it has its own URL or the model is Anthropic's. */
export function embedderServer(settings: Settings): Pick<Settings, "baseUrl" | "apiKey"> {
  const { model, baseUrl, apiKey, embedderUrl, embedderApiKey } = settings;
  const ownServer = embedderUrl !== undefined || (typeof model === "string" && model.startsWith("anthropic:"));
  return ownServer ? { baseUrl: embedderUrl, apiKey: embedderApiKey } : { baseUrl, apiKey: embedderApiKey ?? apiKey };
}

/**
 * Flags and variables override the file. If they point at another server, the file's API key is dropped, so that it is
 * not sent there. If they only change the model's provider, the embedder keeps the server that it had.
 */
export function mergeSettings(file: Settings, overrides: Settings): Settings {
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
