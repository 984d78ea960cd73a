import type {
  JSONOutputFormat,
  MessageCreateParamsStreaming,
  OutputConfig,
  TextBlockParam,
  Tool,
} from "@anthropic-ai/sdk/resources/messages";
import type { LlmRequest } from "@evolver/core";
import { schemaInWords } from "@evolver/core/provider";
import { isThinking, replayKey } from "./blocks.ts";
import { turnsOf } from "./messages.ts";

export interface Tuning {
  /** Default: as the model does unasked. A budget comes on top of the reply's own token limit. */
  thinking?: "adaptive" | "disabled" | { budgetTokens: number };
  effort?: "low" | "medium" | "high" | "xhigh" | "max";
}

/** What to leave out or say differently, by the words with which the API refuses it. */
export const CONCESSIONS = {
  schemaInWords: /output_config\.format|output.format|structured output/i,
  noThinking: /signature|thinking.{0,40}block/i,
};
export type Concession = keyof typeof CONCESSIONS;

const DEFAULT_MAX_TOKENS = 16_384;
const CACHE = { cache_control: { type: "ephemeral" } } as const;

/**
 * The cache reads tools, then system, then messages. One mark ends what all runs share. Another ends the conversation,
 * since the shared part alone may be too short to be cached.
 */
export async function messagesBody(
  model: string,
  given: LlmRequest,
  { thinking, effort }: Tuning,
  made: ReadonlySet<Concession>,
): Promise<MessageCreateParamsStreaming> {
  const format = made.has("schemaInWords") ? undefined : await formatOf(given);
  const request = format ? given : schemaInWords(given);
  const tools: Tool[] = (request.tools ?? []).map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: { ...parameters, type: "object" },
  }));
  const shared = textBlocks(request.system);
  mark(shared.at(-1) ?? tools.at(-1));
  const system = [...shared, ...textBlocks(request.context)];

  const messages = turnsOf(request.messages, made.has("noThinking") ? undefined : replayKey(model));
  // Writing to the cache costs extra, and nothing follows a lone question without tools.
  if (tools.length > 0 || messages.length > 1) mark(messages.at(-1)?.content.findLast((block) => !isThinking(block)));

  const budget = typeof thinking === "object" ? thinking.budgetTokens : 0;
  const output: OutputConfig = { format, effort };
  return {
    model,
    ...(tools.length > 0 && { tools, ...(request.toolChoice === "none" && { tool_choice: { type: "none" } }) }),
    ...(system.length > 0 && { system }),
    messages,
    max_tokens: (request.maxTokens ?? DEFAULT_MAX_TOKENS) + budget,
    ...(thinking && {
      thinking: typeof thinking === "string" ? { type: thinking } : { type: "enabled", budget_tokens: budget },
    }),
    ...((format || effort) && { output_config: output }),
    stream: true,
  };
}

function textBlocks(text?: string): TextBlockParam[] {
  return text?.trim() ? [{ type: "text", text }] : [];
}

function mark(block?: object): void {
  if (block) Object.assign(block, CACHE);
}

/** The API enforces a subset of JSON Schema. The SDK rewrites a schema into it, and throws when it cannot. */
async function formatOf({ json }: LlmRequest): Promise<JSONOutputFormat | undefined> {
  if (!json) return undefined;
  const { transformJSONSchema } = await import("@anthropic-ai/sdk/lib/transform-json-schema");
  try {
    return { type: "json_schema", schema: transformJSONSchema(json.schema) };
  } catch {
    return undefined;
  }
}
