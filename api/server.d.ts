import * as z from "zod";
import { WarningEvent } from "@evolver/core";
import { Agent, AgentOptions } from "@evolver/agent";
import { Evolver } from "@evolver/learn";
declare const ROLES: readonly [
    "read",
    "record",
    "operate"
];
type Role = (typeof ROLES)[number];
interface Token {
    token: string;
    role: Role;
    scope?: string;
    hosts?: string[];
}
interface ServerAgent {
    hosts: string[];
    options(run: {
        hosts: string[];
        scope: string;
    }): Omit<AgentOptions, "approve" | "memory">;
    create?(options: AgentOptions): Agent;
}
declare const limitsSchema: z.ZodObject<{
    approvalMs: z.ZodDefault<z.ZodInt>;
    bodyBytes: z.ZodDefault<z.ZodInt>;
    drainMs: z.ZodDefault<z.ZodInt>;
    importBytes: z.ZodDefault<z.ZodInt>;
    requestsPerMinute: z.ZodDefault<z.ZodInt>;
    runs: z.ZodDefault<z.ZodInt>;
    sockets: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
type Limits = z.output<typeof limitsSchema>;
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
    onWarning?(warning: WarningEvent): void;
}
interface RunningServer {
    url: string;
    close(): Promise<void>;
}
declare function startServer(options: ServerOptions): Promise<RunningServer>;
export {
    type Limits,
    type Role,
    type RunningServer,
    type ServerAgent,
    type ServerOptions,
    type Token,
    startServer,
};
