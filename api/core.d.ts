import * as z from "zod";
type Json = string | number | boolean | null | Json[] | JsonObject;
type JsonObject = {
    [key: string]: Json | undefined;
};
interface ToolSpec {
    name: string;
    description: string;
    parameters: JsonObject;
}
interface ToolCall {
    id: string;
    name: string;
    input: Json;
}
interface Replay {
    provider: string;
    data: Json;
}
type Message = {
    role: "user";
    content: string;
} | {
    role: "assistant";
    content: string;
    toolCalls?: ToolCall[];
    replay?: Replay;
} | {
    role: "tool";
    callId: string;
    content: string;
    isError?: boolean;
};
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
interface Usage {
    inputTokens: number;
    outputTokens: number;
    cachedTokens?: number;
}
interface LlmReply {
    text: string;
    toolCalls: ToolCall[];
    stop: "end" | "tool" | "length" | "refusal";
    usage: Usage;
    replay?: Replay;
}
interface GenerateOptions {
    signal?: AbortSignal;
    onText?(delta: string): void;
    onRetry?(reason: string): void;
}
interface Llm {
    id: string;
    generate(request: LlmRequest, options?: GenerateOptions): Promise<LlmReply>;
}
interface Label {
    type: string;
    score: number;
}
interface ClassifyInput {
    query: string;
    commands?: string[];
}
interface Classifier {
    classify(input: ClassifyInput, options?: {
        signal?: AbortSignal;
    }): Promise<Label[]>;
}
interface EmbedOptions {
    purpose: "query" | "document";
    signal?: AbortSignal;
}
interface Embedder {
    space: string;
    embed(texts: string[], options: EmbedOptions): Promise<Float32Array[]>;
}
declare const EPISODE_LIMITS: {
    readonly steps: 2000;
    readonly nesting: 64;
    readonly name: 256;
    readonly query: 1000000;
};
declare const outcomeSchema: z.ZodObject<{
    status: z.ZodPreprocess<z.ZodEnum<{
        unknown: "unknown";
        success: "success";
        failure: "failure";
    }>, "unknown" | "success" | "failure">;
    source: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        user: "user";
        verifier: "verifier";
        heuristic: "heuristic";
        model: "model";
    }>, "user" | "verifier" | "heuristic" | "model">>;
    note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
}, z.core.$strip>;
declare const episodeSchema: z.ZodObject<{
    id: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>
    ]>>, string | number | null | undefined>>;
    query: z.ZodString;
    host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
    channel: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
    startedAt: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodNumber
    ]>, z.ZodTransform<string, string | number>>>, string | number | null | undefined>>;
    durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
    shown: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, string[] | null | undefined>>;
    arm: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        shown: "shown";
        withheld: "withheld";
    }>, "shown" | "withheld">>, "shown" | "withheld" | null | undefined>>;
    relayed: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
    steps: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodPipe<z.ZodObject<{
        tool: z.ZodDefault<z.ZodString>;
        input: z.ZodPipe<z.ZodDefault<z.ZodUnion<readonly [
            z.ZodString,
            z.ZodRecord<z.ZodString, z.ZodUnknown>
        ]>>, z.ZodTransform<JsonObject, string | Record<string, unknown>>>;
        output: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        ok: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
        exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
        host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
        refused: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
            by: z.ZodPreprocess<z.ZodEnum<{
                operator: "operator";
                policy: "policy";
            }>, "operator" | "policy">;
            reason: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        }, z.core.$strip>>, {
            by: "operator" | "policy";
            reason?: string | null | undefined;
        } | null | undefined>>;
    }, z.core.$strip>, z.ZodTransform<{
        ok: boolean;
        tool: string;
        input: JsonObject;
        output?: string | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        durationMs?: number | undefined;
        refused?: {
            by: "operator" | "policy";
            reason?: string | undefined;
        } | undefined;
    }, {
        tool: string;
        input: JsonObject;
        output?: string | undefined;
        ok?: boolean | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        durationMs?: number | undefined;
        refused?: {
            by: "operator" | "policy";
            reason?: string | undefined;
        } | undefined;
    }>>>>>, z.ZodTransform<{
        ok: boolean;
        tool: string;
        input: JsonObject;
        output?: string | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        durationMs?: number | undefined;
        refused?: {
            by: "operator" | "policy";
            reason?: string | undefined;
        } | undefined;
    }[], {
        ok: boolean;
        tool: string;
        input: JsonObject;
        output?: string | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        durationMs?: number | undefined;
        refused?: {
            by: "operator" | "policy";
            reason?: string | undefined;
        } | undefined;
    }[] | null | undefined>>;
    answer: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
    check: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
    outcome: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
        status: z.ZodPreprocess<z.ZodEnum<{
            unknown: "unknown";
            success: "success";
            failure: "failure";
        }>, "unknown" | "success" | "failure">;
        source: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
            user: "user";
            verifier: "verifier";
            heuristic: "heuristic";
            model: "model";
        }>, "user" | "verifier" | "heuristic" | "model">>;
        note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
    }, z.core.$strip>>, {
        status: "unknown" | "success" | "failure";
        source?: "user" | "verifier" | "heuristic" | "model" | undefined;
        note?: string | null | undefined;
    } | null | undefined>>;
    usage: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
        inputTokens: z.ZodNumber;
        outputTokens: z.ZodNumber;
        cachedTokens: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
    }, z.core.$strip>>, {
        inputTokens: number;
        outputTokens: number;
        cachedTokens?: number | null | undefined;
    } | null | undefined>>;
}, z.core.$strip>;
type Episode = z.output<typeof episodeSchema>;
type EpisodeInput = z.input<typeof episodeSchema>;
type Step = Episode["steps"][number];
type Outcome = z.output<typeof outcomeSchema>;
declare function parseEpisode(input: unknown): Episode;
declare function parseInput<T extends z.ZodType>(schema: T, input: unknown, what: string): z.output<T>;
type ErrorCode = "invalid_input" | "invalid_config" | "limit_exceeded" | "not_found" | "conflict" | "aborted" | "store_unavailable" | "store_busy" | "store_corrupt" | "store_too_new" | "model_auth" | "model_unavailable" | "model_rate_limited" | "model_timeout" | "model_context_overflow" | "model_bad_request" | "model_bad_reply" | "embedder_unavailable" | "host_unreachable" | "host_key_refused" | "host_auth" | "unsupported";
declare class EvolverError extends Error {
    readonly name = "EvolverError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string, options?: {
        cause?: unknown;
    });
}
declare function isEvolverError(error: unknown, code?: ErrorCode): error is EvolverError;
declare function messageOf(error: unknown): string;
type Language = "en" | "zh";
declare const REDACTED = "[REDACTED]";
declare function clip(text: string, max: number): string;
declare function clipMiddle(text: string, max: number): string;
declare function estimateTokens(text: string): number;
interface RecallRequest {
    query: string;
    host?: string;
    channel?: string;
    error?: string;
    exclude?: string[];
    language?: Language;
    signal?: AbortSignal;
}
interface RecallItem {
    id: string;
    kind: "lesson" | "fact" | "skill" | "preference";
    text: string;
    commands: string[];
    avoid: string[];
    successes: number;
    failures: number;
    score: number;
    why: string[];
}
interface Recall {
    items: RecallItem[];
    context: string;
    arm?: "shown" | "withheld";
}
interface Receipt {
    id: string;
    duplicate: boolean;
}
interface Memory {
    recall(request: RecallRequest): Promise<Recall>;
    record(episode: EpisodeInput): Promise<Receipt>;
}
declare const RISKS: readonly [
    "read",
    "write",
    "high",
    "forbidden"
];
type Risk = (typeof RISKS)[number];
interface Assessment {
    risk: Risk;
    reasons: string[];
    rule?: "allow" | "ask" | "deny";
    host?: string;
    command?: string;
    action?: string;
    diff?: string;
}
interface ToolContext {
    runId: string;
    signal: AbortSignal;
    onOutput(text: string): void;
}
interface ToolResult {
    output: string;
    ok: boolean;
    exitCode?: number;
    host?: string;
}
interface Tool<In = unknown> extends ToolSpec {
    parse(raw: unknown): In;
    assess?(input: In, context: ToolContext): Assessment | Promise<Assessment>;
    run(input: In, context: ToolContext): Promise<ToolResult>;
}
interface WarningEvent {
    type: "warning";
    code: string;
    message: string;
}
interface ApprovalRequest {
    id: string;
    call: ToolCall;
    assessment: Assessment;
}
type ApprovalAnswer = {
    decision: "once";
} | {
    decision: "always";
} | {
    decision: "edit";
    input: Json;
} | {
    decision: "refuse";
    reason?: string;
} | {
    decision: "unanswered";
};
type StopReason = "answered" | "steps" | "time" | "tokens" | "loop" | "refusal" | "aborted" | "error";
type AgentEvent = {
    type: "run-start";
    runId: string;
    query: string;
    host?: string;
    model: string;
} | {
    type: "recall";
    items: RecallItem[];
    callId?: string;
} | {
    type: "text";
    delta: string;
} | {
    type: "retry";
    reason: string;
} | {
    type: "tool-call";
    call: ToolCall;
    assessment?: Assessment;
} | {
    type: "approval-request";
    request: ApprovalRequest;
} | {
    type: "decision";
    callId: string;
    allowed: boolean;
    by: "mode" | "rule" | "plugin" | "grant" | "operator" | "nobody";
    reason?: string;
} | {
    type: "tool-output";
    callId: string;
    text: string;
} | {
    type: "tool-result";
    callId: string;
    result: ToolResult;
    durationMs: number;
} | {
    type: "compaction";
    droppedMessages: number;
} | {
    type: "verify";
    ok: boolean;
    command?: string;
    output?: string;
} | WarningEvent | {
    type: "run-end";
    runId: string;
    stop: StopReason;
    answer: string;
    outcome: Outcome;
    usage: Usage;
    episode: Episode;
    recorded: boolean;
    error?: {
        code: string;
        message: string;
    };
};
interface RecordChange {
    id: string;
    kind: string;
    change: "created" | "updated" | "confirmed" | "blamed" | "proposed";
}
type LearningEvent = {
    type: "recorded";
    episodeId: string;
} | {
    type: "learned";
    episodeId: string;
    summary: string;
    changes: RecordChange[];
    outcome: Outcome;
    usage: Usage;
} | {
    type: "set-aside";
    episodeId: string;
    message: string;
} | {
    type: "job";
    name: string;
    summary: string;
} | WarningEvent;
type Awaitable<T> = T | Promise<T>;
interface RunInfo {
    runId: string;
    query: string;
    host?: string;
    signal: AbortSignal;
}
interface AssessedCall extends ToolCall {
    assessment: Assessment;
}
interface Plugin {
    name: string;
    tools?: Tool[];
    context?(run: RunInfo): Awaitable<string | undefined>;
    beforeTool?(call: AssessedCall, run: RunInfo): Awaitable<{
        deny: string;
    } | undefined>;
    afterTool?(call: AssessedCall, result: ToolResult, run: RunInfo): Awaitable<ToolResult | undefined>;
    afterRun?(episode: Episode): Awaitable<void>;
}
interface Vector {
    space: string;
    values: Float32Array;
}
interface Doc {
    key: string;
    rev: string;
    tags: string[];
    data: Json;
    terms?: string[];
    vector?: Vector;
}
interface ListQuery {
    prefix: string;
    tags?: string[];
    after?: string;
    reverse?: boolean;
    limit: number;
}
interface Write {
    key: string;
    expect: string | null;
    doc: Doc | null;
}
interface SearchQuery {
    folder: string;
    terms: string[];
    vector?: Vector;
    limit: number;
}
interface SearchResult {
    docs: Doc[];
    total: number;
    meanLength: number;
    frequencies: number[];
}
interface Store {
    get(key: string): Promise<Doc | undefined>;
    list(query: ListQuery): Promise<Doc[]>;
    commit(writes: Write[]): Promise<boolean>;
    search?(query: SearchQuery): Promise<SearchResult>;
    compact?(): Promise<void>;
    close?(): Promise<void>;
}
declare function isStoreKey(text: string): boolean;
declare function checkWrites(writes: Write[]): void;
export {
    AgentEvent,
    ApprovalAnswer,
    ApprovalRequest,
    type AssessedCall,
    type Assessment,
    type Classifier,
    type ClassifyInput,
    Doc,
    EPISODE_LIMITS,
    type EmbedOptions,
    type Embedder,
    type Episode,
    type EpisodeInput,
    type ErrorCode,
    EvolverError,
    GenerateOptions,
    type Json,
    type JsonObject,
    type Label,
    type Language,
    LearningEvent,
    ListQuery,
    Llm,
    LlmReply,
    LlmRequest,
    Memory,
    Message,
    type Outcome,
    type Plugin,
    REDACTED,
    RISKS,
    Recall,
    RecallItem,
    RecallRequest,
    Receipt,
    RecordChange,
    Replay,
    type Risk,
    type RunInfo,
    SearchQuery,
    SearchResult,
    type Step,
    StopReason,
    Store,
    type Tool,
    ToolCall,
    type ToolContext,
    type ToolResult,
    ToolSpec,
    Usage,
    Vector,
    WarningEvent,
    Write,
    checkWrites,
    clip,
    clipMiddle,
    episodeSchema,
    estimateTokens,
    isEvolverError,
    isStoreKey,
    messageOf,
    outcomeSchema,
    parseEpisode,
    parseInput,
};
