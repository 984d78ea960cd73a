import { EndpointOptions, RetryOptions } from "@evolver/core/provider";
import { Llm } from "@evolver/core";
declare function anthropicLlm(options: AnthropicLlmOptions): Llm;
interface AnthropicLlmOptions extends EndpointOptions, RetryOptions, Tuning {
}
interface Tuning {
    thinking?: "adaptive" | "disabled" | {
        budgetTokens: number;
    };
    effort?: "high" | "low" | "max" | "medium" | "xhigh";
}
export {
    AnthropicLlmOptions,
    anthropicLlm,
};
