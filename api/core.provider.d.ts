declare function checkHeaders(headers?: Record<string, string>): Record<string, string> | undefined;
declare function jsonOrText(text: string): Json;
declare function parseToolInput(text: string): Json;
declare function prefixesFor(model: string): Prefixes;
declare function proxyFetch(input: Request | URL | string, init?: RequestInit): Promise<Response>;
declare function resolveEndpoint(options: EndpointOptions, vendor: Vendor): Endpoint;
declare function schemaInWords({ json, ...request }: LlmRequest): LlmRequest;
declare function spaceOf(name: string, { query, document }: Prefixes): string;
declare function toolArguments(input: Json): JsonObject;
declare function wellFormed<T extends object>(body: T): T;
declare function withRetries<T>(endpoint: Endpoint, { maxRetries, retryDelayMs, idleTimeoutMs }: RetryOptions, options: GenerateOptions, work: (attempt: Attempt) => Promise<T>): Promise<T>;
declare function withWorkarounds<Name extends string, T>(triggers: Record<Name, RegExp>, known: Set<Name>, work: (applied: ReadonlySet<Name>) => Promise<T>): Promise<T>;
interface Attempt {
    signal: AbortSignal;
    fetch: typeof fetch;
    keepAlive(): void;
    onText(delta: string): void;
}
interface Endpoint {
    model: string;
    url: string;
    apiKey?: string;
    headers?: Record<string, string>;
    official?: boolean;
    vendor?: Vendor;
}
interface EndpointOptions {
    model: string;
    baseUrl?: string;
    apiKey?: string;
    headers?: Record<string, string>;
}
interface GenerateOptions {
    signal?: AbortSignal;
    onText?(delta: string): void;
    onRetry?(reason: string): void;
}
interface LlmRequest {
    system?: string;
    context?: string;
    messages: Message[];
    tools?: ToolSpec[];
    toolChoice?: "auto" | "none";
    json?: {
        name: string;
        schema: JsonObject;
    };
    maxTokens?: number;
}
interface Prefixes {
    query: string;
    document: string;
}
interface Replay {
    provider: string;
    data: Json;
}
interface RetryOptions {
    maxRetries?: number;
    retryDelayMs?: number;
    idleTimeoutMs?: number;
}
interface ToolCall {
    id: string;
    name: string;
    input: Json;
}
interface ToolSpec {
    name: string;
    description: string;
    parameters: JsonObject;
}
interface Vendor {
    url: string;
    keyVariable: string;
    urlVariable: string;
}
type Json = JsonObject | Json[] | boolean | null | number | string;
type JsonObject = {
    [key: string]: Json | undefined;
};
type Message = {
    callId: string;
    content: string;
    isError?: boolean;
    role: "tool";
} | {
    content: string;
    replay?: Replay;
    role: "assistant";
    toolCalls?: ToolCall[];
} | {
    content: string;
    role: "user";
};
export {
    Attempt,
    Endpoint,
    EndpointOptions,
    Prefixes,
    RetryOptions,
    Vendor,
    checkHeaders,
    jsonOrText,
    parseToolInput,
    prefixesFor,
    proxyFetch,
    resolveEndpoint,
    schemaInWords,
    spaceOf,
    toolArguments,
    wellFormed,
    withRetries,
    withWorkarounds,
};
