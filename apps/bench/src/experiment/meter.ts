import type { Llm } from "@evolver/core";

export interface Meter {
  llm: Llm;
  /** The tool calls that the model asked for. One that applies a lesson counts once. */
  calls: number;
  /** Input and output, over all requests. */
  tokens: number;
  /** The first request's hosts, notes and memory, and the memory that came later. */
  shown: Set<string>;
  /** The last fault of the model, which its caller may have hidden. */
  fault?: unknown;
}

/** Counts at the model, so that every arm is charged in the same way. */
export function meter(llm: Llm): Meter {
  const counts: Meter = {
    calls: 0,
    tokens: 0,
    shown: new Set(),
    llm: {
      id: llm.id,
      async generate(request, options) {
        if (request.context) counts.shown.add(request.context);
        for (const { content } of request.messages) {
          for (const block of content.match(/<memory>.*?<\/memory>/gs) ?? []) counts.shown.add(block);
        }
        const reply = await llm.generate(request, options).catch((fault: unknown) => {
          counts.fault = fault;
          throw fault;
        });
        counts.calls += reply.toolCalls.length;
        counts.tokens += reply.usage.inputTokens + reply.usage.outputTokens;
        return reply;
      },
    },
  };
  return counts;
}
