import { Tool } from "@evolver/core";
import { Redact } from "@evolver/redact";
import { RiskRules } from "@evolver/shell";
interface HostSettings {
    password?: string;
    passphrase?: string;
    sudoPassword?: string;
    encoding?: string;
}
interface Question {
    host: string;
    message: string;
    signal: AbortSignal;
}
interface HostKeyQuestion extends Question {
    address: string;
    keyType: string;
    fingerprint: string;
}
interface PasswordQuestion extends Question {
    purpose: "login" | "sudo";
    echo: boolean;
}
interface PassphraseQuestion extends Question {
    file: string;
}
interface SshPrompts {
    hostKey?(question: HostKeyQuestion): Promise<boolean> | boolean;
    password?(question: PasswordQuestion): Promise<string | undefined> | string | undefined;
    passphrase?(question: PassphraseQuestion): Promise<string | undefined> | string | undefined;
}
interface SshOptions {
    configFile?: string;
    hosts?: Record<string, HostSettings>;
    prompts?: SshPrompts;
}
interface ExecOptions {
    timeoutMs?: number;
    signal?: AbortSignal;
    input?: string;
    onOutput?(text: string): void;
    redact?(text: string): string;
    raw?: boolean;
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
interface Ssh {
    connect(host: string, options?: {
        signal?: AbortSignal;
    }): Promise<void>;
    exec(host: string, command: string, options?: ExecOptions): Promise<ExecResult>;
    redact(text: string): string;
    close(): Promise<void>;
}
declare function createSsh(options?: SshOptions): Ssh;
interface SshToolsOptions {
    ssh: Ssh;
    hosts: string[];
    rules?: RiskRules;
    redact?: Redact | false;
}
declare function sshTools({ ssh, hosts, rules, redact }: SshToolsOptions): Tool[];
export {
    ExecOptions,
    ExecResult,
    HostKeyQuestion,
    HostSettings,
    PassphraseQuestion,
    PasswordQuestion,
    Question,
    Ssh,
    SshOptions,
    SshPrompts,
    type SshToolsOptions,
    createSsh,
    sshTools,
};
