import * as z from "zod";
import { Agent, AgentOptions, UndoableFile } from "@evolver/agent";
import { Evolver } from "@evolver/learn";
import { Labels, Language, Reason, Store, WarningEvent } from "@evolver/core";
declare const ROLES: readonly [
    "alert",
    "read",
    "record",
    "operate"
];
declare const WEBHOOK_FORMATS: readonly [
    "slack",
    "feishu",
    "dingtalk",
    "json"
];
declare const alert: z.ZodObject<{
    annotations: z.ZodRecord<z.ZodString, z.ZodString>;
    host: z.ZodString;
    labels: z.ZodRecord<z.ZodString, z.ZodString>;
    name: z.ZodString;
    startsAt: z.ZodString;
}, z.core.$strip>;
declare const limitsSchema: z.ZodObject<{
    approvalMs: z.ZodDefault<z.ZodInt>;
    bodyBytes: z.ZodDefault<z.ZodInt>;
    drainMs: z.ZodDefault<z.ZodInt>;
    importBytes: z.ZodDefault<z.ZodInt>;
    keptRuns: z.ZodDefault<z.ZodInt>;
    requestsPerMinute: z.ZodDefault<z.ZodInt>;
    runDays: z.ZodDefault<z.ZodInt>;
    runs: z.ZodDefault<z.ZodInt>;
    sockets: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
declare function startServer(options: ServerOptions): Promise<RunningServer>;
interface AgentExtras {
    groups?: Record<string, {
        hosts: string[];
        labels?: Labels;
    }>;
    planUndo?(run: {
        runId: string;
        scope: string;
        signal: AbortSignal;
    }): Promise<(KeptFile | UndoableFile)[]>;
}
interface AlertOptions {
    store?: Store;
    webhook?: string;
    format?: WebhookFormat;
    secret?: string;
    retryMs?: number;
    queue?: number;
    concurrency?: number;
    aliases?: Record<string, string>;
}
interface Finding {
    id: string;
    status: "diagnosed" | "failed";
    alert: Alert & {
        summary: string;
    };
    language: Language;
    answer: string;
    error?: string;
    runId?: string;
    runUrl?: string;
    lesson?: LessonOffer;
}
interface KeptFile {
    host: string;
    path: string;
    action: "none" | "refuse";
    reason: string;
    reasonCodes?: Reason[];
}
interface LessonOffer {
    id: string;
    problem: string;
    fix?: string;
    missing: string[];
    approveUrl: string;
}
interface RunningServer {
    url: string;
    close(): Promise<void>;
}
interface ServerAgent extends AgentExtras {
    hosts: string[];
    options(run: {
        hosts: string[];
        scope: string;
    }): Omit<AgentOptions, "approve" | "memory">;
    labels?(hosts: string[]): Labels;
    create?(options: AgentOptions): Agent;
}
interface ServerOptions {
    evolver(scope: string): Evolver;
    tokens: Token[];
    agent?: ServerAgent;
    port?: number;
    bind?: string;
    origins?: string[];
    staticDir?: string;
    work?: boolean;
    limits?: Partial<Limits>;
    alerts?: AlertOptions;
    onWarning?(warning: WarningEvent): void;
    onNotice?(message: string): void;
}
interface Token {
    token: string;
    role: Role;
    scope?: string;
    hosts?: string[];
}
type Alert = z.output<typeof alert>;
type Limits = z.output<typeof limitsSchema>;
type Role = (typeof ROLES)[number];
type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];
export {
    AgentExtras,
    AlertOptions,
    Finding,
    KeptFile,
    LessonOffer,
    Limits,
    Role,
    RunningServer,
    ServerAgent,
    ServerOptions,
    Token,
    WebhookFormat,
    startServer,
};
