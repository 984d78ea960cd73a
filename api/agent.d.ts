import { AgentEvent, ApprovalAnswer, ApprovalRequest, CompositeTool, Episode, Json, JsonObject, Labels, Language, Llm, Memory, Plugin, Reason, Risk, Tool } from "@evolver/core";
import * as z from "zod";
import { Redact } from "@evolver/redact";
import { PromptLayers } from "@evolver/prompt";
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
type FileGrants = Required<Grants>;
declare function isObsoleteGrant({ tool, action }: Grant): boolean;
declare function sessionGrants(): Required<Grants>;
declare function fileGrants(path: string): FileGrants;
declare const MODES: readonly [
    "read-only",
    "strict",
    "balanced",
    "auto"
];
type Mode = (typeof MODES)[number];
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
type AuditEntry = z.infer<typeof auditEntrySchema>;
interface AuditLog {
    append(entry: AuditEntry): Promise<void>;
}
type ConversationEntry = z.output<typeof entrySchema>;
type Conversation = z.output<typeof conversationSchema>;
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
declare function createConversation(): Conversation;
declare function parseConversation(saved: unknown): Conversation;
interface Budget {
    steps?: number;
    timeMs?: number;
    tokens?: number;
}
interface ApproveOptions {
    signal: AbortSignal;
    problemWithEdit(input: object): Promise<string | undefined>;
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
interface Verifier {
    command?: string;
    run(signal: AbortSignal): Promise<{
        exitCode?: number;
        ok: boolean;
        output?: string;
    }>;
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
interface Agent {
    run(request: RunRequest): AsyncIterable<AgentEvent>;
}
declare function createAgent(options: AgentOptions): Agent;
declare const APPLY_TOOL = "apply_lesson";
interface ApplyOptions {
    shell?: string;
}
declare const inputSchema: z.ZodObject<{
    answer: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    host: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    id: z.ZodString;
    values: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [
        z.ZodString,
        z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>
    ]>>>>;
}, z.core.$strip>;
type Input = z.output<typeof inputSchema>;
declare function applyLessonTool({ shell }?: ApplyOptions): CompositeTool<Input>;
declare function applyRequest(lesson: {
    id: string;
    values?: Record<string, string>;
}): Pick<RunRequest, "call" | "query" | "relayed">;
declare function fileAudit(path: string): AuditLog;
declare function readAudit(path: string, options?: {
    onProblem?(message: string): void;
}): AsyncIterable<AuditEntry>;
interface ToolDefinition<Schema extends z.ZodObject> extends Omit<Tool<z.output<Schema>>, "parameters" | "parse"> {
    input: Schema;
}
declare function defineTool<Schema extends z.ZodObject>(definition: ToolDefinition<Schema>): Tool<z.output<Schema>>;
declare function redactConversation(conversation: Conversation, redact?: Redact): Conversation;
interface PastRun extends Pick<RunRequest, "attachment" | "relayed"> {
    events: AgentEvent[];
}
declare function conversationFrom(runs: PastRun[], language: Language): Conversation;
declare function episodeFrom(events: AgentEvent[]): Episode;
declare const UNDO = "undo";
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
type UndoResult = {
    reason: string;
    reasonCodes?: Reason[];
    undone: false;
} | {
    undone: true;
};
declare function undoFile(file: UndoableFile, { mode, plugins, audit, redact }: Pick<AgentOptions, "audit" | "mode" | "plugins" | "redact">, { runId, signal }: {
    runId: string;
    signal?: AbortSignal;
}): Promise<UndoResult>;
export {
    APPLY_TOOL,
    type Agent,
    type AgentOptions,
    type ApplyOptions,
    type ApproveOptions,
    type AuditEntry,
    type AuditLog,
    type Budget,
    type Conversation,
    type ConversationEntry,
    type FileGrants,
    type Grant,
    type Grants,
    MODES,
    type Mode,
    type PastRun,
    type RunRequest,
    type ToolDefinition,
    UNDO,
    type UndoResult,
    type UndoableFile,
    type Verifier,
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
