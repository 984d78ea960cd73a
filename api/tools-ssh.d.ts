import * as z from "zod";
import { Labels, Reason, Risk, Tool } from "@evolver/core";
import { Redact } from "@evolver/redact";
import { RiskRules } from "@evolver/shell";
declare const fileChangeSchema: z.ZodObject<{
    after: z.ZodString;
    at: z.ZodNumber;
    before: z.ZodOptional<z.ZodString>;
    host: z.ZodString;
    id: z.ZodString;
    path: z.ZodString;
    runId: z.ZodString;
    state: z.ZodEnum<{
        begun: "begun";
        failed: "failed";
        undone: "undone";
        written: "written";
    }>;
    sudo: z.ZodBoolean;
}, z.core.$strip>;
declare function connectHosts(ssh: Ssh, hosts: string[], { signal }?: {
    signal?: AbortSignal;
}): Promise<{
    error: Error;
    host: string;
}[]>;
declare function createSsh(given?: SshOptions): Ssh;
declare function expandHosts(words: string[], { configFile, groups }?: ExpandOptions): Promise<{
    hosts: string[];
    labels: Labels;
}>;
declare function groupLabels(hosts: string[], groups?: HostGroups, named?: string[]): Labels;
declare function groupsAmong(hosts: string[], groups?: HostGroups): HostGroups;
declare function planUndo(changes: FileChange[], options: UndoOptions): Promise<FileUndo[]>;
declare function sshTools({ ssh, hosts, rules, redact, changes }: SshToolsOptions): Tool[];
interface ChangeLog {
    save(change: FileChange): Promise<void>;
}
interface ExecOptions {
    timeoutMs?: number;
    signal?: AbortSignal;
    input?: string;
    onOutput?(text: string): void;
    redact?(text: string): string;
    raw?: boolean;
    failFast?: boolean;
}
interface ExecResult {
    output: string;
    exitCode?: number;
    signal?: string;
    timedOut: boolean;
    aborted: boolean;
    disconnected: boolean;
    mayBeRunning: boolean;
    background: boolean;
    dropped: number;
    binary: boolean;
}
interface ExpandOptions {
    configFile?: string;
    groups?: HostGroups;
}
interface HostGroup {
    hosts: string[];
    labels?: Labels;
}
interface HostKeyQuestion extends Question {
    address: string;
    keyType: string;
    fingerprint: string;
}
interface HostSettings {
    password?: string;
    passphrase?: string;
    sudoPassword?: string;
    encoding?: string;
}
interface PassphraseQuestion extends Question {
    file: string;
}
interface PasswordQuestion extends Question {
    purpose: "login" | "sudo";
    echo: boolean;
}
interface Question {
    host: string;
    message: string;
    signal: AbortSignal;
}
interface Ssh {
    connect(host: string, options?: {
        signal?: AbortSignal;
    }): Promise<void>;
    exec(host: string, command: string, options?: ExecOptions): Promise<ExecResult>;
    redact(text: string): string;
    close(): Promise<void>;
}
interface SshOptions {
    configFile?: string;
    hosts?: Record<string, HostSettings>;
    prompts?: SshPrompts;
}
interface SshPrompts {
    hostKey?(question: HostKeyQuestion): Promise<boolean> | boolean;
    password?(question: PasswordQuestion): Promise<string | undefined> | string | undefined;
    passphrase?(question: PassphraseQuestion): Promise<string | undefined> | string | undefined;
}
interface SshToolsOptions {
    ssh: Ssh;
    hosts: string[];
    rules?: RiskRules;
    redact?: Redact | false;
    changes?: ChangeLog;
}
type FileChange = z.output<typeof fileChangeSchema>;
type FileUndo = {
    host: string;
    path: string;
} & Verdict;
type HostGroups = Record<string, HostGroup>;
type UndoOptions = Pick<SshToolsOptions, "changes" | "redact" | "rules" | "ssh"> & {
    signal?: AbortSignal;
};
type Verdict = {
    action: "none" | "refuse";
    reason: string;
    reasonCodes: Reason[];
} | {
    action: "remove" | "restore";
    apply(options?: {
        signal?: AbortSignal;
    }): Promise<void>;
    diff: string;
    risk: Risk;
    sudo: boolean;
};
export {
    ChangeLog,
    ExecOptions,
    ExecResult,
    ExpandOptions,
    FileChange,
    FileUndo,
    HostGroup,
    HostGroups,
    HostKeyQuestion,
    HostSettings,
    PassphraseQuestion,
    PasswordQuestion,
    Question,
    Ssh,
    SshOptions,
    SshPrompts,
    SshToolsOptions,
    UndoOptions,
    connectHosts,
    createSsh,
    expandHosts,
    fileChangeSchema,
    groupLabels,
    groupsAmong,
    planUndo,
    sshTools,
};
