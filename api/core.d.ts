import * as z from "zod";
declare class EvolverError extends Error {
    readonly name = "EvolverError";
    readonly code: ErrorCode;
    readonly reasonCodes?: Reason[];
    readonly fields?: FieldProblem[];
    constructor(code: ErrorCode, message: Reason | string, options?: {
        cause?: unknown;
        fields?: FieldProblem[];
    });
}
declare const EPISODE_LIMITS: {
    readonly hosts: 500;
    readonly name: 256;
    readonly nesting: 64;
    readonly query: 1000000;
    readonly steps: 2000;
};
declare const LONGEST_TIMER_MS: number;
declare const REDACTED = "[REDACTED]";
declare const RISKS: readonly [
    "read",
    "write",
    "high",
    "forbidden"
];
declare const applicationSchema: z.ZodObject<{
    fixKey: z.ZodString;
    host: z.ZodString;
    lesson: z.ZodString;
    result: z.ZodEnum<{
        edited: "edited";
        failed: "failed";
        fixed: "fixed";
        refused: "refused";
        unchecked: "unchecked";
        unconfirmed: "unconfirmed";
    }>;
    targets: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const episodeSchema: z.ZodObject<{
    answer: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    applied: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodObject<{
        fixKey: z.ZodString;
        host: z.ZodString;
        lesson: z.ZodString;
        result: z.ZodEnum<{
            edited: "edited";
            failed: "failed";
            fixed: "fixed";
            refused: "refused";
            unchecked: "unchecked";
            unconfirmed: "unconfirmed";
        }>;
        targets: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>, null | undefined | {
        fixKey: string;
        host: string;
        lesson: string;
        result: "edited" | "failed" | "fixed" | "refused" | "unchecked" | "unconfirmed";
        targets: string[];
    }[]>>;
    arm: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        shown: "shown";
        withheld: "withheld";
    }>, "shown" | "withheld">>, "shown" | "withheld" | null | undefined>>;
    channel: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    check: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    continues: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    correction: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
    host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    id: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>
    ]>>, null | number | string | undefined>>;
    labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodNumber,
        z.ZodBoolean
    ]>>>>, z.ZodTransform<Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
    outcome: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
        note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        source: z.ZodPipe<z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
            heuristic: "heuristic";
            model: "model";
            user: "user";
            verifier: "verifier";
        }>, "heuristic" | "model" | "user" | "verifier">>, "heuristic" | "model" | "user" | "verifier" | null | undefined>>, z.ZodTransform<"heuristic" | "model" | "user" | "verifier", "heuristic" | "model" | "user" | "verifier" | undefined>>;
        status: z.ZodPreprocess<z.ZodEnum<{
            failure: "failure";
            success: "success";
            unknown: "unknown";
        }>, "failure" | "success" | "unknown">;
    }, z.core.$strip>>, null | undefined | {
        note?: null | string | undefined;
        source?: "heuristic" | "model" | "user" | "verifier" | null | undefined;
        status: "failure" | "success" | "unknown";
    }>>;
    query: z.ZodString;
    relayed: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
    shown: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, null | string[] | undefined>>;
    startedAt: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodNumber
    ]>, z.ZodTransform<string, number | string>>>, null | number | string | undefined>>;
    steps: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodPipe<z.ZodObject<{
        durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
        effect: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
            change: "change";
            read: "read";
        }>, "change" | "read">>, "change" | "read" | null | undefined>>;
        exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
        host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        hosts: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodObject<{
            exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
            host: z.ZodString;
            status: z.ZodPreprocess<z.ZodEnum<{
                "not-run": "not-run";
                failed: "failed";
                ok: "ok";
                unfinished: "unfinished";
            }>, "failed" | "not-run" | "ok" | "unfinished">;
        }, z.core.$strip>>>, null | undefined | {
            exitCode?: null | number | undefined;
            host: string;
            status: "failed" | "not-run" | "ok" | "unfinished";
        }[]>>;
        input: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
            z.ZodString,
            z.ZodType<object, object, z.core.$ZodTypeInternals<object, object>>
        ]>>>, z.ZodTransform<JsonObject, null | object | string | undefined>>;
        notRun: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
        ok: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
        output: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        refused: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
            by: z.ZodPreprocess<z.ZodEnum<{
                operator: "operator";
                policy: "policy";
            }>, "operator" | "policy">;
            reason: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        }, z.core.$strip>>, null | undefined | {
            by: "operator" | "policy";
            reason?: null | string | undefined;
        }>>;
        tool: z.ZodPipe<z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>, z.ZodTransform<string, string | undefined>>;
        via: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    }, z.core.$strip>, z.ZodTransform<{
        durationMs?: number | undefined;
        effect?: "change" | "read" | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        hosts?: undefined | {
            exitCode?: number | undefined;
            host: string;
            status: "failed" | "not-run" | "ok" | "unfinished";
        }[];
        input: JsonObject;
        notRun?: boolean | undefined;
        ok: boolean;
        output?: string | undefined;
        refused?: undefined | {
            by: "operator" | "policy";
            reason?: string | undefined;
        };
        tool: string;
        via?: string | undefined;
    }, {
        durationMs?: number | undefined;
        effect?: "change" | "read" | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        hosts?: undefined | {
            exitCode?: number | undefined;
            host: string;
            status: "failed" | "not-run" | "ok" | "unfinished";
        }[];
        input: JsonObject;
        notRun?: boolean | undefined;
        ok?: boolean | undefined;
        output?: string | undefined;
        refused?: undefined | {
            by: "operator" | "policy";
            reason?: string | undefined;
        };
        tool: string;
        via?: string | undefined;
    }>>>>>, z.ZodTransform<{
        durationMs?: number | undefined;
        effect?: "change" | "read" | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        hosts?: undefined | {
            exitCode?: number | undefined;
            host: string;
            status: "failed" | "not-run" | "ok" | "unfinished";
        }[];
        input: JsonObject;
        notRun?: boolean | undefined;
        ok: boolean;
        output?: string | undefined;
        refused?: undefined | {
            by: "operator" | "policy";
            reason?: string | undefined;
        };
        tool: string;
        via?: string | undefined;
    }[], null | undefined | {
        durationMs?: number | undefined;
        effect?: "change" | "read" | undefined;
        exitCode?: number | undefined;
        host?: string | undefined;
        hosts?: undefined | {
            exitCode?: number | undefined;
            host: string;
            status: "failed" | "not-run" | "ok" | "unfinished";
        }[];
        input: JsonObject;
        notRun?: boolean | undefined;
        ok: boolean;
        output?: string | undefined;
        refused?: undefined | {
            by: "operator" | "policy";
            reason?: string | undefined;
        };
        tool: string;
        via?: string | undefined;
    }[]>>;
    usage: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
        cachedTokens: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
        inputTokens: z.ZodNumber;
        outputTokens: z.ZodNumber;
    }, z.core.$strip>>, null | undefined | {
        cachedTokens?: null | number | undefined;
        inputTokens: number;
        outputTokens: number;
    }>>;
}, z.core.$strip>;
declare const hostResultSchema: z.ZodObject<{
    exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
    host: z.ZodString;
    status: z.ZodPreprocess<z.ZodEnum<{
        "not-run": "not-run";
        failed: "failed";
        ok: "ok";
        unfinished: "unfinished";
    }>, "failed" | "not-run" | "ok" | "unfinished">;
}, z.core.$strip>;
declare const labelsSchema: z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
    z.ZodString,
    z.ZodNumber,
    z.ZodBoolean
]>>>>, z.ZodTransform<Labels, Record<string, boolean | null | number | string | undefined>>>;
declare const outcomeSchema: z.ZodObject<{
    note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    source: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        heuristic: "heuristic";
        model: "model";
        user: "user";
        verifier: "verifier";
    }>, "heuristic" | "model" | "user" | "verifier">>;
    status: z.ZodPreprocess<z.ZodEnum<{
        failure: "failure";
        success: "success";
        unknown: "unknown";
    }>, "failure" | "success" | "unknown">;
}, z.core.$strip>;
declare const reasonSchema: z.ZodObject<{
    code: z.ZodOptional<z.ZodString>;
    params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodNumber
    ]>>>;
    text: z.ZodString;
}, z.core.$strip>;
declare const stepSchema: z.ZodPipe<z.ZodObject<{
    durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
    effect: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        change: "change";
        read: "read";
    }>, "change" | "read">>, "change" | "read" | null | undefined>>;
    exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
    host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    hosts: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
        host: z.ZodString;
        status: z.ZodPreprocess<z.ZodEnum<{
            "not-run": "not-run";
            failed: "failed";
            ok: "ok";
            unfinished: "unfinished";
        }>, "failed" | "not-run" | "ok" | "unfinished">;
    }, z.core.$strip>>>, null | undefined | {
        exitCode?: null | number | undefined;
        host: string;
        status: "failed" | "not-run" | "ok" | "unfinished";
    }[]>>;
    input: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
        z.ZodString,
        z.ZodType<object, object, z.core.$ZodTypeInternals<object, object>>
    ]>>>, z.ZodTransform<JsonObject, null | object | string | undefined>>;
    notRun: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
    ok: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
    output: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    refused: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
        by: z.ZodPreprocess<z.ZodEnum<{
            operator: "operator";
            policy: "policy";
        }>, "operator" | "policy">;
        reason: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    }, z.core.$strip>>, null | undefined | {
        by: "operator" | "policy";
        reason?: null | string | undefined;
    }>>;
    tool: z.ZodPipe<z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>, z.ZodTransform<string, string | undefined>>;
    via: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
}, z.core.$strip>, z.ZodTransform<{
    durationMs?: number | undefined;
    effect?: "change" | "read" | undefined;
    exitCode?: number | undefined;
    host?: string | undefined;
    hosts?: undefined | {
        exitCode?: number | undefined;
        host: string;
        status: "failed" | "not-run" | "ok" | "unfinished";
    }[];
    input: JsonObject;
    notRun?: boolean | undefined;
    ok: boolean;
    output?: string | undefined;
    refused?: undefined | {
        by: "operator" | "policy";
        reason?: string | undefined;
    };
    tool: string;
    via?: string | undefined;
}, {
    durationMs?: number | undefined;
    effect?: "change" | "read" | undefined;
    exitCode?: number | undefined;
    host?: string | undefined;
    hosts?: undefined | {
        exitCode?: number | undefined;
        host: string;
        status: "failed" | "not-run" | "ok" | "unfinished";
    }[];
    input: JsonObject;
    notRun?: boolean | undefined;
    ok?: boolean | undefined;
    output?: string | undefined;
    refused?: undefined | {
        by: "operator" | "policy";
        reason?: string | undefined;
    };
    tool: string;
    via?: string | undefined;
}>>;
declare function canonicalHost(host: string): string;
declare function checkWrites(writes: Write[]): void;
declare function clip(text: string, max: number): string;
declare function clipMiddle(text: string, max: number): string;
declare function coded(code: ReasonCode): (parts: TemplateStringsArray, ...params: (number | string)[]) => Reason;
declare function couldNotCheck({ exitCode, output }: {
    exitCode?: number;
    output?: string;
}): boolean;
declare function dot(a: Float32Array, b: Float32Array): number;
declare function escapeMemoryTags(text: string, { bracket }?: {
    bracket?: string;
}): string;
declare function estimateTokens(text: string): number;
declare function fieldError(field: string, code: string, message: string): EvolverError;
declare function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]>;
declare function isEvolverError(error: unknown, code?: ErrorCode): error is EvolverError;
declare function isSecretSlot(name: string): boolean;
declare function isStoreKey(text: string): boolean;
declare function keyRangeOf(query: ListQuery): undefined | {
    high: string;
    low: string;
    rows: number;
};
declare function languageOf(text: string): Language;
declare function lazy<T>(open: () => Promise<T> | T): Lazy<T>;
declare function mapStrings<T>(value: T, change: (text: string, key: string) => string, rename?: (key: string) => string): T;
declare function matchesWildcard(pattern: string, text: string): boolean;
declare function memoised<T>(compute: (text: string) => T): (text: string) => T;
declare function messageOf(error: unknown): string;
declare function nestsWithin(value: unknown, levels: number): boolean;
declare function parseEpisode(input: unknown): Episode;
declare function parseInput<T extends z.ZodType>(schema: T, input: unknown, what: string): z.output<T>;
declare function percent(share: null | number): string;
declare function placeholderIn(text: string): string | undefined;
declare function reasonFields(reasonCodes: Reason[]): {
    reasonCodes: Reason[];
    reasons: string[];
};
declare function unlessAborted<T>(work: () => Promise<T> | T, signal?: AbortSignal, graceMs?: number): Promise<T>;
declare function withDeadline(embedder: Embedder, timeoutMs?: number): Embedder;
declare function withSecretSlots(text: string): string;
declare function within<T>(ms: number, signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T> | T): Promise<T>;
interface ApprovalRequest {
    id: string;
    call: ToolCall;
    assessment: Assessment;
}
interface AssessedCall extends ToolCall {
    assessment: Assessment;
}
interface Assessment {
    risk: Risk;
    reasons: string[];
    reasonCodes?: Reason[];
    rule?: "allow" | "ask" | "deny";
    effect?: "change" | "read";
    host?: string;
    hosts?: string[];
    command?: string;
    action?: string;
    unknownCommands?: {
        command: string;
        pattern: string;
    }[];
    diff?: string;
}
interface CallReport {
    ran?: ToolResult;
    approved?: boolean;
    edited?: boolean;
}
interface Classifier {
    classify(input: ClassifyInput, options?: {
        signal?: AbortSignal;
    }): Promise<Label[]>;
}
interface ClassifyInput {
    query: string;
    commands?: string[];
}
interface CompositeContext extends RunPlace {
    say(text: string): void;
    call(name: string, input: JsonObject, purpose?: string): Promise<CallReport>;
}
interface CompositeResult extends Pick<ToolResult, "ok" | "output"> {
    check?: string;
    answer?: string;
    applied?: Application;
}
interface CompositeTool<In = unknown> extends ToolSpec {
    parse(raw: unknown): In;
    secretsIn?(input: In): string[];
    offer?(item: RecallItem, context: RunPlace): Promise<string | undefined>;
    compose(input: In, context: CompositeContext): Promise<CompositeResult>;
}
interface Doc {
    key: string;
    rev: string;
    tags: string[];
    data: Json;
    terms?: string[];
    vector?: Vector;
}
interface EmbedOptions {
    purpose: "document" | "query";
    signal?: AbortSignal;
}
interface Embedder {
    space: string;
    timeoutMs?: number;
    embed(texts: string[], options: EmbedOptions): Promise<Float32Array[]>;
}
interface FieldProblem {
    field: string;
    code: string;
    message: string;
    limit?: number;
}
interface GenerateOptions {
    signal?: AbortSignal;
    onText?(delta: string): void;
    onRetry?(reason: string): void;
}
interface Label {
    type: string;
    score: number;
}
interface Lazy<T> {
    get(): Promise<T>;
    release(): Promise<T | undefined>;
}
interface LessonSlot {
    name: string;
    examples: string[];
    look?: string;
}
interface ListQuery {
    prefix: string;
    tags?: string[];
    after?: string;
    reverse?: boolean;
    limit: number;
}
interface Llm {
    id: string;
    generate(request: LlmRequest, options?: GenerateOptions): Promise<LlmReply>;
}
interface LlmReply {
    text: string;
    toolCalls: ToolCall[];
    stop: "end" | "length" | "refusal" | "tool";
    usage: Usage;
    replay?: Replay;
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
interface Memory {
    recall(request: RecallRequest): Promise<Recall>;
    record(episode: EpisodeInput): Promise<Receipt>;
    planLesson?(request: PlanRequest): Promise<LessonPlan>;
    ruledOut?(call: PlannedCall): Promise<RuledOut[]>;
}
interface PlanRequest {
    id: string;
    host: string;
    labels?: Labels;
    values?: Record<string, string>;
}
interface PlannedCall {
    tool: string;
    input: JsonObject;
    hosts: string[];
}
interface PlannedLesson {
    id: string;
    problem: string;
    slots: LessonSlot[];
    presets: LessonSlot[];
}
interface Plugin {
    name: string;
    tools?: Tool[];
    context?(run: RunInfo): Awaitable<string | undefined>;
    beforeTool?(call: AssessedCall, run: RunInfo): Awaitable<undefined | {
        deny: string;
    }>;
    afterTool?(call: AssessedCall, result: ToolResult, run: RunInfo): Awaitable<ToolResult | undefined>;
    beforeRecord?(episode: Episode): Awaitable<Episode | undefined>;
    afterRun?(episode: Episode): Awaitable<void>;
}
interface ReadyPlan extends PlannedLesson {
    status: "ready";
    note?: string;
    confirm: string[];
    confirmShows: string[];
    fix: string;
    checks: string[];
    checkShows?: string;
    checkLacks?: string;
    checksOnlyPrint: boolean;
    fixKey: string;
    targets: string[];
}
interface Recall {
    items: RecallItem[];
    context: string;
    arm?: "shown" | "withheld";
}
interface RecallItem {
    id: string;
    kind: "fact" | "lesson" | "preference" | "runbook" | "skill";
    text: string;
    commands: string[];
    cause?: string;
    confirm?: string[];
    expect?: string;
    checks?: string[];
    slots?: {
        examples: string[];
        look?: string;
        name: string;
    }[];
    avoid: string[];
    successes: number;
    failures: number;
    score: number;
    why: string[];
    whyCodes?: Reason[];
}
interface RecallRequest {
    query: string;
    host?: string;
    channel?: string;
    labels?: Labels;
    error?: string;
    exclude?: string[];
    spent?: number;
    language?: Language;
    signal?: AbortSignal;
}
interface Receipt {
    id: string;
    duplicate: boolean;
    conflict?: boolean;
}
interface RecordChange {
    id: string;
    kind: string;
    change: "blamed" | "confirmed" | "created" | "proposed" | "updated";
}
interface Replay {
    provider: string;
    data: Json;
}
interface RuledOut {
    id: string;
    command: string;
    reason: string;
    host?: string;
}
interface RunInfo {
    runId: string;
    query: string;
    host?: string;
    earlier: string[];
    relayed?: boolean;
    redact(text: string): string;
    signal: AbortSignal;
}
interface RunPlace {
    host?: string;
    labels?: Labels;
    memory?: Memory;
    signal: AbortSignal;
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
interface Tool<In = unknown> extends ToolSpec {
    parse(raw: unknown): In;
    assess?(input: In, context: ToolContext): Assessment | Promise<Assessment>;
    run(input: In, context: ToolContext): Promise<ToolResult>;
}
interface ToolCall {
    id: string;
    name: string;
    input: Json;
}
interface ToolContext {
    runId: string;
    signal: AbortSignal;
    onOutput(text: string): void;
    risk?: Risk;
}
interface ToolResult {
    output: string;
    ok: boolean;
    exitCode?: number;
    host?: string;
    hosts?: HostResult[];
    notRun?: boolean;
}
interface ToolSpec {
    name: string;
    description: string;
    parameters: JsonObject;
}
interface UnfitValue {
    slot: string;
    reason: Reason;
}
interface Usage {
    inputTokens: number;
    outputTokens: number;
    cachedTokens?: number;
}
interface Vector {
    space: string;
    values: Float32Array;
}
interface WarningEvent {
    type: "warning";
    code: string;
    message: string;
}
interface Write {
    key: string;
    expect: null | string;
    doc: Doc | null;
}
type AgentEvent = WarningEvent | {
    allowed: boolean;
    by: "grant" | "mode" | "nobody" | "operator" | "plugin" | "rule";
    callId: string;
    reason?: string;
    reasonCodes?: Reason[];
    type: "decision";
} | {
    answer: string;
    episode: Episode;
    error?: {
        code: string;
        message: string;
    };
    outcome: Outcome;
    recorded: boolean;
    runId: string;
    stop: StopReason;
    type: "run-end";
    usage: Usage;
} | {
    assessment?: Assessment;
    call: ToolCall;
    purpose?: string;
    type: "tool-call";
} | {
    callId: string;
    durationMs: number;
    result: ToolResult;
    type: "tool-result";
} | {
    callId: string;
    text: string;
    type: "tool-output";
} | {
    callId?: string;
    items: RecallItem[];
    type: "recall";
} | {
    command?: string;
    ok: boolean;
    output?: string;
    type: "verify";
} | {
    delta: string;
    type: "text";
} | {
    droppedMessages: number;
    type: "compaction";
} | {
    host?: string;
    model: string;
    query: string;
    runId: string;
    type: "run-start";
} | {
    reason: string;
    type: "retry";
} | {
    request: ApprovalRequest;
    type: "approval-request";
};
type Application = z.output<typeof applicationSchema>;
type ApprovalAnswer = {
    decision: "always";
} | {
    decision: "edit";
    input: Json | object;
} | {
    decision: "once";
} | {
    decision: "reads";
    hosts?: string[];
} | {
    decision: "refuse";
    reason?: string;
} | {
    decision: "unanswered";
};
type Awaitable<T> = Promise<T> | T;
type ChangeReason = "A later run changed the rule." | "A later run of this fix added to it." | "An imported memory says otherwise." | "Its lesson has changed." | "Later runs met further pitfalls." | "Other runs of this fix added to it." | "The commands from before the edit worked again." | "The host has changed." | "The operator refused it again." | "What it warns against has now worked." | `New evidence (${"heuristic" | "model" | "user" | "verifier"}) gives another value.`;
type Episode = z.output<typeof episodeSchema>;
type EpisodeInput = z.input<typeof episodeSchema>;
type ErrorCode = "aborted" | "conflict" | "embedder_unavailable" | "host_auth" | "host_key_refused" | "host_unreachable" | "invalid_config" | "invalid_input" | "limit_exceeded" | "model_auth" | "model_bad_reply" | "model_bad_request" | "model_context_overflow" | "model_rate_limited" | "model_timeout" | "model_unavailable" | "not_found" | "store_busy" | "store_corrupt" | "store_too_new" | "store_unavailable" | "unsupported";
type HostResult = z.output<typeof hostResultSchema>;
type Json = JsonObject | Json[] | boolean | null | number | string;
type JsonObject = {
    [key: string]: Json | undefined;
};
type Labels = Record<string, string>;
type Language = "en" | "zh";
type LearningEvent = WarningEvent | {
    changes: RecordChange[];
    episodeId: string;
    outcome: Outcome;
    summary: string;
    type: "learned";
    usage: Usage;
} | {
    episodeId: string;
    message: string;
    type: "set-aside";
} | {
    episodeId: string;
    type: "recorded";
} | {
    name: string;
    summary: string;
    type: "job";
};
type LessonPlan = (PlannedLesson & {
    message: string;
    missing: LessonSlot[];
    status: "bad-values" | "needs-values";
    unfit: UnfitValue[];
}) | ReadyPlan | {
    id: string;
    message: string;
    reason: Reason;
    status: "refused";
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
type Outcome = z.output<typeof outcomeSchema>;
type Reason = z.output<typeof reasonSchema>;
type ReasonCode = "allowed_always" | "declared_read" | "proposal_failing" | "proposal_worked" | "proposal_worked_widely" | "soul_too_long" | `apply_${"lacks_program" | "mixed_secrets" | "no_check" | "no_confirm" | "no_expect" | "no_fix" | "no_lesson" | "no_shell" | "only_symptom" | "other_host" | "other_kind" | "other_label" | "other_user" | "overruled" | "plan_changed" | "shared_variable" | "spans_hosts" | "stopped_working" | "unproven"}` | `command_${"fork_bomb" | "harmless" | "loader_variable" | "relays_input" | "secret_variable" | "sends_data" | "too_complex" | "unclear" | "unknown_argument"}` | `denied_${"by_rule" | "forbidden" | "no_audit" | "read_only" | "stopped" | "unanswered"}` | `effect_${"access" | "changes" | "configures" | "deletes" | "destroys" | "discards" | "disrupts" | "halts" | "installs" | "kills" | "network" | "reads" | "recursive" | "remote" | "reveals" | "runs" | "schedules" | "sends" | "starts" | "storage" | "traces" | "uninstalls" | "unknown" | "upgrades" | "writes"}` | `path_${"changed" | "critical" | "device_read" | "device_written" | "emptied" | "maybe_secret" | "secret" | "socket" | "system" | "too_long" | "unknown"}` | `recall_${"confidence" | "like_host" | "meaning" | "name" | "pinned" | "same_error" | "same_host" | "same_type" | "warning" | "words"}` | `rule_${"applies" | "may_apply"}` | `ruled_out_${"here" | "unknown"}` | `run_${"elsewhere" | "followed_up" | "going" | "thread_full"}` | `tool_${"hidden_secret" | "many_hosts" | "no_diff" | "reads_output" | "unrated"}` | `undo_${"changed" | "changed_between" | "denied" | "done" | "no_backup" | "plan_changed" | "removed" | "replaced" | "running" | "unchanged" | "under_way"}` | `value_${"empty" | "folder" | "hidden" | "is_slot" | "no_slot" | "number" | "option" | "parent" | "plain" | "process_id" | "reserved" | "spaces" | "syntax" | "too_long" | "unquotable"}`;
type Risk = (typeof RISKS)[number];
type Step = Episode["steps"][number];
type StepInput = z.input<typeof stepSchema>;
type StopReason = "aborted" | "answered" | "error" | "loop" | "refusal" | "steps" | "time" | "tokens";
export {
    AgentEvent,
    Application,
    ApprovalAnswer,
    ApprovalRequest,
    AssessedCall,
    Assessment,
    CallReport,
    ChangeReason,
    Classifier,
    ClassifyInput,
    CompositeContext,
    CompositeResult,
    CompositeTool,
    Doc,
    EPISODE_LIMITS,
    EmbedOptions,
    Embedder,
    Episode,
    EpisodeInput,
    ErrorCode,
    EvolverError,
    FieldProblem,
    GenerateOptions,
    HostResult,
    Json,
    JsonObject,
    LONGEST_TIMER_MS,
    Label,
    Labels,
    Language,
    Lazy,
    LearningEvent,
    LessonPlan,
    LessonSlot,
    ListQuery,
    Llm,
    LlmReply,
    LlmRequest,
    Memory,
    Message,
    Outcome,
    PlanRequest,
    PlannedCall,
    PlannedLesson,
    Plugin,
    REDACTED,
    RISKS,
    ReadyPlan,
    Reason,
    ReasonCode,
    Recall,
    RecallItem,
    RecallRequest,
    Receipt,
    RecordChange,
    Replay,
    Risk,
    RuledOut,
    RunInfo,
    RunPlace,
    SearchQuery,
    SearchResult,
    Step,
    StepInput,
    StopReason,
    Store,
    Tool,
    ToolCall,
    ToolContext,
    ToolResult,
    ToolSpec,
    UnfitValue,
    Usage,
    Vector,
    WarningEvent,
    Write,
    canonicalHost,
    checkWrites,
    clip,
    clipMiddle,
    coded,
    couldNotCheck,
    dot,
    episodeSchema,
    escapeMemoryTags,
    estimateTokens,
    fieldError,
    groupBy,
    hostResultSchema,
    isEvolverError,
    isSecretSlot,
    isStoreKey,
    keyRangeOf,
    labelsSchema,
    languageOf,
    lazy,
    mapStrings,
    matchesWildcard,
    memoised,
    messageOf,
    nestsWithin,
    outcomeSchema,
    parseEpisode,
    parseInput,
    percent,
    placeholderIn,
    reasonFields,
    reasonSchema,
    unlessAborted,
    withDeadline,
    withSecretSlots,
    within,
};
