import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { llmKit } from "@evolver/testing";
import { test } from "vitest";
import { gatewayLlm } from "../src/gateway-llm.ts";

const STATUSES = { auth: 401, "rate-limit": 429, overflow: 413, "server-error": 500 };
const FINISHES = { end: "done", tool: "done", length: "truncated", refusal: "blocked" };

/** Starts a stand-in for the gateway that does what the kit's scene says. */
async function stage({ reply, fault }) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    if (fault === "silence") return;
    bodies.push(await text(request));
    if (!reply) return response.writeHead(STATUSES[fault]).end();
    const tokens = { read: reply.usage.inputTokens, written: reply.usage.outputTokens };
    const finish = fault === "cut" ? undefined : FINISHES[reply.stop];
    response.end(JSON.stringify({ output: reply.text, calls: reply.toolCalls, finish, tokens }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    llm: gatewayLlm(`http://127.0.0.1:${server.address().port}`, "house-model", { retryDelayMs: 1 }),
    sent: () => bodies,
    close: () => server.close().closeAllConnections(),
  };
}

for (const { name, run } of llmKit(stage)) test(name, run);
