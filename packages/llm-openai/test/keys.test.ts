import { modelServer } from "@evolver/test-rig/model-server";
import { ASK, refusal } from "@evolver/test-rig/model-suite";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openaiEmbedder, openaiLlm } from "../src/index.ts";

beforeEach(() => {
  for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "private");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nAuthorization: Bearer private");
  vi.stubEnv("OPENAI_BASE_URL", undefined);
});
afterEach(() => vi.unstubAllEnvs());

test.for([openaiLlm, openaiEmbedder])("a missing key is one clear message, before any request", (create) => {
  vi.stubEnv("OPENAI_API_KEY", " ");
  expect(() => create({ model: "m" })).toThrow(/^m needs an API key\. Set OPENAI_API_KEY/);
});

test.for([undefined, "theirs"])("another server gets the key %s, and nothing from the environment", async (apiKey) => {
  const server = await modelServer(() => "ok");
  const options = { model: "m", baseUrl: `${server.openaiUrl}/`, apiKey };
  await openaiLlm(options).generate(ASK);
  await openaiLlm({ ...options, api: "responses" }).generate(ASK);
  await openaiEmbedder(options).embed(["a"], { purpose: "query" });
  const headers = [...server.requests, ...server.embeddings].map((request) => request.headers);
  expect(headers.map(({ authorization }) => authorization)).toEqual(Array(3).fill(apiKey && "Bearer theirs"));
  expect(JSON.stringify(headers)).not.toContain("private");
});

test("OPENAI_BASE_URL moves the requests, and a refusal says where the key goes", async () => {
  const server = await modelServer([refusal(401, "who?")]);
  vi.stubEnv("OPENAI_BASE_URL", server.openaiUrl);
  vi.stubEnv("OPENAI_API_KEY", "");
  await expect(openaiLlm({ model: "m" }).generate(ASK)).rejects.toThrow("OPENAI_API_KEY goes only to");
  server.assertDone();
});
