import { EpisodeInput, Recall, Step } from "@evolver/core";
declare const aiSdkMapper: StreamMapper;
declare function episodeFromAiSdk(result: AiSdkResult, { messages, ...details }: RunDetails & {
    messages?: readonly object[];
}): EpisodeInput;
declare function episodeFromMessages(messages: readonly object[], { query, ...details }?: RunDetails): EpisodeInput;
declare function episodeFromOpenAiAgents(result: OpenAiAgentsResult, details?: RunDetails): EpisodeInput;
declare function episodesFromConversation(messages: readonly object[], details?: Omit<RunDetails, "query">): {
    episodes: EpisodeInput[];
    main: EpisodeInput;
};
declare function observeStream(stream: AsyncIterable<Uint8Array | string> | ReadableStream<Uint8Array> | Response, { mapper, signal, query, ...details }: ObserveOptions): AsyncGenerator<EpisodeInput>;
interface AiSdkResult {
    responseMessages?: readonly object[];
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
interface OpenAiAgentsResult {
    history: readonly object[];
    runContext: {
        getRejectionMessage?(toolName: string, callId: string): string | undefined;
        usage: {
            inputTokens: number;
            outputTokens: number;
        };
    };
}
type ObserveOptions = RunDetails & {
    mapper: StreamMapper;
    signal?: AbortSignal;
};
type RunDetails = Partial<Omit<EpisodeInput, "steps">> & {
    effectOf?(call: Pick<Step, "input" | "tool">): Step["effect"];
    recall?: Pick<Recall, "arm" | "items">;
};
type RunEvent = {
    cachedTokens?: number;
    id?: string;
    inputTokens: number;
    outputTokens: number;
    type: "usage";
} | {
    effect?: Step["effect"];
    id: string;
    input: unknown;
    tool: string;
    type: "call";
} | {
    exitCode?: number;
    id: string;
    ok?: boolean;
    output?: unknown;
    refused?: Step["refused"];
    type: "result";
} | {
    text: string;
    type: "text";
};
type StreamEvent = RunEvent | {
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
export {
    AiSdkResult,
    ObserveOptions,
    OpenAiAgentsResult,
    RunDetails,
    StreamEvent,
    StreamMapper,
    aiSdkMapper,
    episodeFromAiSdk,
    episodeFromMessages,
    episodeFromOpenAiAgents,
    episodesFromConversation,
    observeStream,
};
