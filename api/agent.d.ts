import * as z from "zod";
import { AgentEvent, ApprovalAnswer, ApprovalRequest, CompositeTool, Episode, Json, JsonObject, Labels, Language, Llm, Memory, Plugin, Reason, Risk, Tool } from "@evolver/core";
import { PromptLayers } from "@evolver/prompt";
import { Redact } from "@evolver/redact";
declare const APPLY_TOOL = "apply_lesson";
declare const MODES: readonly [
    "read-only",
    "strict",
    "balanced",
    "auto"
];
declare const UNDO = "undo";
declare const auditEntrySchema: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        allowed: z.ZodBoolean;
        at: z.ZodISODateTime;
        by: z.ZodEnum<{
            grant: "grant";
            mode: "mode";
            nobody: "nobody";
            operator: "operator";
            plugin: "plugin";
            rule: "rule";
        }>;
        callId: z.ZodString;
        channel: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodString>;
        host: z.ZodOptional<z.ZodString>;
        hosts: z.ZodOptional<z.ZodArray<z.ZodString>>;
        input: z.ZodUnknown;
        mode: z.ZodEnum<{
            "read-only": "read-only";
            auto: "auto";
            balanced: "balanced";
            strict: "strict";
        }>;
        reason: z.ZodOptional<z.ZodString>;
        reasons: z.ZodArray<z.ZodString>;
        risk: z.ZodEnum<{
            forbidden: "forbidden";
            high: "high";
            read: "read";
            write: "write";
        }>;
        runId: z.ZodString;
        tool: z.ZodString;
        type: z.ZodLiteral<"decision">;
        version: z.ZodLiteral<1>;
    }, z.core.$strip>,
    z.ZodObject<{
        at: z.ZodISODateTime;
        callId: z.ZodString;
        channel: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodString>;
        durationMs: z.ZodNumber;
        exitCode: z.ZodOptional<z.ZodNumber>;
        host: z.ZodOptional<z.ZodString>;
        hosts: z.ZodOptional<z.ZodArray<z.ZodString>>;
        notRun: z.ZodOptional<z.ZodBoolean>;
        ok: z.ZodBoolean;
        results: z.ZodOptional<z.ZodArray<z.ZodObject<{
            exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
            host: z.ZodString;
            status: z.ZodPreprocess<z.ZodEnum<{
                "not-run": "not-run";
                failed: "failed";
                ok: "ok";
                unfinished: "unfinished";
            }>, "failed" | "not-run" | "ok" | "unfinished">;
        }, z.core.$strip>>>;
        runId: z.ZodString;
        tool: z.ZodString;
        type: z.ZodLiteral<"execution">;
        version: z.ZodLiteral<1>;
    }, z.core.$strip>
], "type">;
declare const conversationSchema: z.ZodObject<{
    entries: z.ZodArray<z.ZodDiscriminatedUnion<[
        z.ZodObject<{
            content: z.ZodString;
            role: z.ZodLiteral<"user">;
        }, z.core.$strip>,
        z.ZodObject<{
            content: z.ZodString;
            replay: z.ZodOptional<z.ZodObject<{
                data: z.ZodCustom<Json, Json>;
                provider: z.ZodString;
            }, z.core.$strip>>;
            role: z.ZodLiteral<"assistant">;
            toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                input: z.ZodCustom<Json, Json>;
                name: z.ZodString;
            }, z.core.$strip>>>;
        }, z.core.$strip>,
        z.ZodObject<{
            callId: z.ZodString;
            content: z.ZodString;
            isError: z.ZodOptional<z.ZodBoolean>;
            role: z.ZodLiteral<"tool">;
        }, z.core.$strip>,
        z.ZodObject<{
            content: z.ZodString;
            ids: z.ZodArray<z.ZodString>;
            role: z.ZodLiteral<"memory">;
            slots: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>,
        z.ZodObject<{
            content: z.ZodString;
            role: z.ZodLiteral<"notice">;
        }, z.core.$strip>,
        z.ZodObject<{
            lines: z.ZodArray<z.ZodString>;
            omitted: z.ZodInt;
            role: z.ZodLiteral<"digest">;
        }, z.core.$strip>
    ], "role">>;
    host: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    language: z.ZodOptional<z.ZodEnum<{
        en: "en";
        zh: "zh";
    }>>;
    prefix: z.ZodOptional<z.ZodString>;
    runs: z.ZodOptional<z.ZodArray<z.ZodString>>;
    version: z.ZodLiteral<1>;
}, z.core.$strip>;
declare const entrySchema: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        content: z.ZodString;
        role: z.ZodLiteral<"user">;
    }, z.core.$strip>,
    z.ZodObject<{
        content: z.ZodString;
        replay: z.ZodOptional<z.ZodObject<{
            data: z.ZodCustom<Json, Json>;
            provider: z.ZodString;
        }, z.core.$strip>>;
        role: z.ZodLiteral<"assistant">;
        toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            input: z.ZodCustom<Json, Json>;
            name: z.ZodString;
        }, z.core.$strip>>>;
    }, z.core.$strip>,
    z.ZodObject<{
        callId: z.ZodString;
        content: z.ZodString;
        isError: z.ZodOptional<z.ZodBoolean>;
        role: z.ZodLiteral<"tool">;
    }, z.core.$strip>,
    z.ZodObject<{
        content: z.ZodString;
        ids: z.ZodArray<z.ZodString>;
        role: z.ZodLiteral<"memory">;
        slots: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>,
    z.ZodObject<{
        content: z.ZodString;
        role: z.ZodLiteral<"notice">;
    }, z.core.$strip>,
    z.ZodObject<{
        lines: z.ZodArray<z.ZodString>;
        omitted: z.ZodInt;
        role: z.ZodLiteral<"digest">;
    }, z.core.$strip>
], "role">;
declare const inputSchema: z.ZodObject<{
    answer: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    host: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    id: z.ZodString;
    values: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [
        z.ZodString,
        z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>
    ]>>>>;
}, z.core.$strip>;
declare function applyLessonTool({ shell }?: ApplyOptions): CompositeTool<Input>;
declare function applyRequest(lesson: {
    id: string;
    values?: Record<string, string>;
}): Pick<RunRequest, "call" | "query" | "relayed">;
declare function conversationFrom(runs: PastRun[], language: Language): Conversation;
declare function createAgent(options: AgentOptions): Agent;
declare function createConversation(): Conversation;
declare function defineTool<Schema extends z.ZodObject>(definition: ToolDefinition<Schema>): Tool<z.output<Schema>>;
declare function episodeFrom(events: AgentEvent[]): Episode;
declare function fileAudit(path: string): AuditLog;
declare function fileGrants(path: string): FileGrants;
declare function isObsoleteGrant({ tool, action }: Grant): boolean;
declare function parseConversation(saved: unknown): Conversation;
declare function readAudit(path: string, options?: {
    onProblem?(message: string): void;
}): AsyncIterable<AuditEntry>;
declare function redactConversation(conversation: Conversation, redact?: Redact): Conversation;
declare function sessionGrants(): Required<Grants>;
declare function undoFile(file: UndoableFile, { mode, plugins, audit, redact }: Pick<AgentOptions, "audit" | "mode" | "plugins" | "redact">, { runId, signal }: {
    runId: string;
    signal?: AbortSignal;
}): Promise<UndoResult>;
interface Agent {
    run(request: RunRequest): AsyncIterable<AgentEvent>;
}
interface AgentOptions {
    llm?: Llm;
    tools?: (CompositeTool | Tool)[];
    plugins?: Plugin[];
    memory?: (() => Promise<Memory>) | Memory;
    mode?: Mode;
    approve?(request: ApprovalRequest, options: ApproveOptions): Promise<ApprovalAnswer>;
    grants?: Grants;
    budget?: Budget;
    redact?: Redact | false;
    language?: Language;
    role?: string;
    layers?: PromptLayers;
    audit?: AuditLog;
    contextTokens?: number;
    patienceMs?: number;
}
interface ApplyOptions {
    shell?: string;
}
interface ApproveOptions {
    signal: AbortSignal;
    problemWithEdit(input: object): Promise<string | undefined>;
}
interface AuditLog {
    append(entry: AuditEntry): Promise<void>;
}
interface Budget {
    steps?: number;
    timeMs?: number;
    tokens?: number;
}
interface Grant {
    tool: string;
    action: string;
    host?: string;
    risk: Risk;
    onlyReads?: boolean;
}
interface Grants {
    list(): Promise<Grant[]>;
    add(grant: Grant): Promise<void>;
    revoke?(grant: Grant): Promise<void>;
}
interface PastRun extends Pick<RunRequest, "attachment" | "relayed"> {
    events: AgentEvent[];
}
interface RunRequest {
    query: string;
    host?: string;
    hosts?: string[];
    channel?: string;
    labels?: Labels;
    signal?: AbortSignal;
    conversation?: Conversation;
    attachment?: string;
    relayed?: boolean;
    call?: {
        input: JsonObject;
        name: string;
    };
    verify?: Verifier;
}
interface ToolDefinition<Schema extends z.ZodObject> extends Omit<Tool<z.output<Schema>>, "parameters" | "parse"> {
    input: Schema;
}
interface UndoableFile {
    host: string;
    path: string;
    action: "remove" | "restore";
    sudo: boolean;
    risk: Risk;
    diff: string;
    apply(options: {
        signal: AbortSignal;
    }): Promise<void>;
}
interface Verifier {
    command?: string;
    run(signal: AbortSignal): Promise<{
        exitCode?: number;
        ok: boolean;
        output?: string;
    }>;
}
type AuditEntry = z.infer<typeof auditEntrySchema>;
type Conversation = z.output<typeof conversationSchema>;
type ConversationEntry = z.output<typeof entrySchema>;
type FileGrants = Required<Grants>;
type Input = z.output<typeof inputSchema>;
type Mode = (typeof MODES)[number];
type UndoResult = {
    reason: string;
    reasonCodes?: Reason[];
    undone: false;
} | {
    undone: true;
};
export {
    APPLY_TOOL,
    Agent,
    AgentOptions,
    ApplyOptions,
    ApproveOptions,
    AuditEntry,
    AuditLog,
    Budget,
    Conversation,
    ConversationEntry,
    FileGrants,
    Grant,
    Grants,
    MODES,
    Mode,
    PastRun,
    RunRequest,
    ToolDefinition,
    UNDO,
    UndoResult,
    UndoableFile,
    Verifier,
    applyLessonTool,
    applyRequest,
    conversationFrom,
    createAgent,
    createConversation,
    defineTool,
    episodeFrom,
    fileAudit,
    fileGrants,
    isObsoleteGrant,
    parseConversation,
    readAudit,
    redactConversation,
    sessionGrants,
    undoFile,
};
