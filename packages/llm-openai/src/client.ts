import type { Attempt, Endpoint, Vendor } from "@evolver/core/provider";
import type OpenAI from "openai";

export const OPENAI: Vendor = {
  url: "https://api.openai.com/v1",
  keyVariable: "OPENAI_API_KEY",
  urlVariable: "OPENAI_BASE_URL",
};

/** The SDK is loaded on first use, so that a program that never calls a model does not wait for it. */
export async function clientFor({ url, apiKey, official }: Endpoint, attempt: Attempt): Promise<OpenAI> {
  const { default: Client } = await import("openai");
  // The SDK adds an organisation, a project and custom headers from the environment. Only OpenAI may see those.
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  return new Client({
    baseURL: url,
    apiKey: apiKey ?? "none",
    maxRetries: 0,
    logLevel: "off",
    fetch: (input, init) => attempt.fetch(input, official ? init : { ...init, headers }),
  });
}
