import { EndpointOptions, RetryOptions } from "@evolver/core/provider";
import { Llm } from "@evolver/core";
interface Tuning {
    thinking?: "adaptive" | "disabled" | {
        budgetTokens: number;
    };
    effort?: "high" | "low" | "max" | "medium" | "xhigh";
}
interface AnthropicLlmOptions extends EndpointOptions, RetryOptions, Tuning {
}
declare function anthropicLlm(options: AnthropicLlmOptions): Llm;
export {
    type AnthropicLlmOptions,
    anthropicLlm,
};
