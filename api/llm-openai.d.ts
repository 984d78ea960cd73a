import { Embedder, Llm } from "@evolver/core";
import { EndpointOptions, Prefixes, RetryOptions } from "@evolver/core/provider";
declare function openaiEmbedder(options: OpenaiEmbedderOptions): Embedder;
declare function openaiLlm(options: OpenaiLlmOptions): Llm;
interface OpenaiEmbedderOptions extends EndpointOptions, RetryOptions {
    dimensions?: number;
    batchSize?: number;
    prefixes?: Prefixes;
    timeoutMs?: number;
}
interface OpenaiLlmOptions extends EndpointOptions, RetryOptions {
    api?: "chat" | "responses";
    extraBody?: object;
}
export {
    OpenaiEmbedderOptions,
    OpenaiLlmOptions,
    openaiEmbedder,
    openaiLlm,
};
