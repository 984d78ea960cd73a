import { Llm } from "@evolver/core";
import { RetryOptions, proxyFetch } from "@evolver/core/provider";
declare function aiSdkLlm(options: AiSdkLlmOptions): Llm;
interface AiSdkLlmOptions extends RetryOptions {
    model: AiSdkModel;
    providerOptions?: Record<string, object>;
    headers?: Record<string, string>;
}
interface AiSdkModel {
    readonly specificationVersion: string;
    readonly provider: string;
    readonly modelId: string;
    doStream(options: {
        prompt: unknown[];
    }): PromiseLike<{
        stream: ReadableStream<{
            type: string;
        }>;
    }>;
}
export {
    AiSdkLlmOptions,
    AiSdkModel,
    aiSdkLlm,
    proxyFetch,
};
