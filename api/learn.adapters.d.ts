import { EpisodeInput, Recall, Step } from "@evolver/core";
type RunDetails = Partial<Omit<EpisodeInput, "steps">> & {
    effectOf?(call: Pick<Step, "input" | "tool">): Step["effect"];
    recall?: Pick<Recall, "arm" | "items">;
};
declare function episodeFromMessages(messages: readonly object[], details?: RunDetails): EpisodeInput;
type RunEvent = {
    cachedTokens?: number;
    id?: string;
    inputTokens: number;
    outputTokens: number;
    type: "usage";
} | {
    exitCode?: number;
    id: string;
    ok?: boolean;
    output?: unknown;
    refused?: Step["refused"];
    type: "result";
} | {
    id: string;
    input: unknown;
    tool: string;
    type: "call";
} | {
    text: string;
    type: "text";
};
type CallEvent = Extract<RunEvent, {
    type: "call";
}>;
type StreamEvent = (CallEvent & Pick<Step, "effect">) | Exclude<RunEvent, CallEvent> | {
    message: string;
    type: "error";
} | {
    outcome?: EpisodeInput["outcome"];
    type: "finish";
} | {
    query: string;
    type: "task";
};
type StreamMapper = (event: {
    data: string;
    event?: string;
    id?: string;
}) => StreamEvent[];
type ObserveOptions = RunDetails & {
    mapper: StreamMapper;
    signal?: AbortSignal;
};
declare function observeStream(stream: AsyncIterable<Uint8Array | string> | ReadableStream<Uint8Array> | Response, { mapper, signal, query, ...details }: ObserveOptions): AsyncGenerator<EpisodeInput>;
interface AiSdkResult {
    response: {
        messages: readonly object[];
    };
    totalUsage?: {
        inputTokenDetails?: {
            cacheReadTokens?: number;
        };
        inputTokens?: number;
        outputTokens?: number;
    };
}
declare function episodeFromAiSdk(result: AiSdkResult, details: RunDetails & {
    query: string;
}): EpisodeInput;
declare const aiSdkMapper: StreamMapper;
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
