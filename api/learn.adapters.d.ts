import { EpisodeInput, Recall, Step } from "@evolver/core";
type RunDetails = Partial<Omit<EpisodeInput, "steps">> & {
    recall?: Pick<Recall, "items" | "arm">;
};
type RunEvent = {
    type: "text";
    text: string;
} | {
    type: "call";
    id: string;
    tool: string;
    input: unknown;
} | {
    type: "result";
    id: string;
    output?: unknown;
    ok?: boolean;
    exitCode?: number;
    refused?: Step["refused"];
} | {
    type: "usage";
    id?: string;
    inputTokens: number;
    outputTokens: number;
    cachedTokens?: number;
};
type StreamEvent = RunEvent | {
    type: "task";
    query: string;
} | {
    type: "finish";
    outcome?: EpisodeInput["outcome"];
} | {
    type: "error";
    message: string;
};
type StreamMapper = (event: {
    event?: string;
    id?: string;
    data: string;
}) => StreamEvent[];
type ObserveOptions = RunDetails & {
    mapper: StreamMapper;
    signal?: AbortSignal;
};
declare function observeStream(stream: Response | AsyncIterable<Uint8Array | string> | ReadableStream<Uint8Array>, { mapper, signal, query, ...details }: ObserveOptions): AsyncGenerator<EpisodeInput>;
interface AiSdkResult {
    response: {
        messages: readonly object[];
    };
    totalUsage?: {
        inputTokens?: number;
        outputTokens?: number;
        inputTokenDetails?: {
            cacheReadTokens?: number;
        };
    };
}
declare function episodeFromAiSdk(result: AiSdkResult, details: RunDetails & {
    query: string;
}): EpisodeInput;
declare const aiSdkMapper: StreamMapper;
declare function episodeFromMessages(messages: readonly object[], details?: RunDetails): EpisodeInput;
export {
    type AiSdkResult,
    type ObserveOptions,
    type RunDetails,
    type StreamEvent,
    type StreamMapper,
    aiSdkMapper,
    episodeFromAiSdk,
    episodeFromMessages,
    observeStream,
};
