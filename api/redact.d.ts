declare class KnownSecrets {
    #private;
    get isEmpty(): boolean;
    get longestPhrase(): number;
    add(secret: string): void;
    addName(name: string): void;
    addNamesIn(text: string): void;
    hide(text: string): string;
}
declare function createRedactor({ secrets, patterns }?: RedactorOptions): Redact;
declare function createRunRedactor(redact?: Redact | false, secrets?: KnownSecrets): RunRedactor;
declare function redact(text: string): string;
interface Call {
    tool: string;
    input: unknown;
}
interface RedactorOptions {
    secrets?: string[];
    patterns?: RegExp[];
}
interface RunRedactor {
    readonly secrets?: KnownSecrets;
    text(text: string): string;
    partial(text: string): string;
    value<T>(value: T): T;
    printsSecret(call: Call): boolean;
    output(call: Call, output: string, ok: boolean): string;
    diff(diff: string): string;
}
type Redact = (text: string) => string;
export {
    Call,
    KnownSecrets,
    Redact,
    RedactorOptions,
    RunRedactor,
    createRedactor,
    createRunRedactor,
    redact,
};
