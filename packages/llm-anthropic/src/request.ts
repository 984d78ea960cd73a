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
  /** By default, the model's own setting. A budget is added to the reply's token limit. */
  thinking?: "adaptive" | "disabled" | { budgetTokens: number };
  effort?: "low" | "medium" | "high" | "xhigh" | "max";
}

/** Each way to change a request, with the error message that shows that the API needs it. */
export const WORKAROUNDS = {
  schemaInWords: /output_config\.format|output.format|structured output/i,
  noThinking: /signature|thinking.{0,40}block/i,
};
export type Workaround = keyof typeof WORKAROUNDS;

const DEFAULT_MAX_TOKENS = 16_384;
const CACHE = { cache_control: { type: "ephemeral" } } as const;

/**
 * The prompt cache covers tools, then system, then messages. One breakpoint goes after the part that all runs share.
 * Another goes after the last message, since the shared part alone may be too short to be cached.
 */
export async function messagesBody(
  model: string,
  given: LlmRequest,
  { thinking, effort }: Tuning,
  applied: ReadonlySet<Workaround>,
): Promise<MessageCreateParamsStreaming> {
  const format = applied.has("schemaInWords") ? undefined : await formatOf(given);
  const request = format ? given : schemaInWords(given);
  const tools: Tool[] = (request.tools ?? []).map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: { ...parameters, type: "object" },
  }));
  const shared = textBlocks(request.system);
  addCacheBreakpoint(shared.at(-1) ?? tools.at(-1));
  const system = [...shared, ...textBlocks(request.context)];

  const messages = turnsOf(request.messages, applied.has("noThinking") ? undefined : replayKey(model));
  // Writing to the cache costs extra, and nothing follows a lone question without tools.
  if (tools.length > 0 || messages.length > 1)
    addCacheBreakpoint(messages.at(-1)?.content.findLast((block) => !isThinking(block)));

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

function addCacheBreakpoint(block?: object): void {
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
