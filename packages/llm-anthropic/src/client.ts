import type Anthropic from "@anthropic-ai/sdk";
import type { Attempt, Endpoint, Vendor } from "@evolver/core/provider";

export const ANTHROPIC: Vendor = {
  url: "https://api.anthropic.com",
  keyVariable: "ANTHROPIC_API_KEY",
  urlVariable: "ANTHROPIC_BASE_URL",
};

/** The SDK is loaded on first use, so that a program that never calls a model does not wait for it. */
export async function clientFor({ url, apiKey, official }: Endpoint, attempt: Attempt): Promise<Anthropic> {
  const { default: Client } = await import("@anthropic-ai/sdk");
  // The SDK adds custom headers from the environment. Only Anthropic may see those.
  const ownHeaders = (init?: RequestInit): Record<string, string> => ({
    "content-type": "application/json",
    "anthropic-version": new Headers(init?.headers).get("anthropic-version") ?? "",
    ...(apiKey && { "x-api-key": apiKey }),
  });
  return new Client({
    // The SDK adds /v1 itself.
    baseURL: url.replace(/\/v1$/, ""),
    // Without a key the SDK would look for one in the user's files.
    apiKey: apiKey ?? "none",
    maxRetries: 0,
    streamIdleTimeout: null,
    logLevel: "off",
    openTelemetry: false,
    fetch: (input, init) => attempt.fetch(input, official ? init : { ...init, headers: ownHeaders(init) }),
  });
}
