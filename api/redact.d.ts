type Redact = (text: string) => string;
interface RedactorOptions {
    secrets?: string[];
    patterns?: RegExp[];
}
declare function redact(text: string): string;
declare function createRedactor({ secrets, patterns }?: RedactorOptions): Redact;
interface Call {
    tool: string;
    input: unknown;
}
declare class KnownSecrets {
    #private;
    get isEmpty(): boolean;
    get longestPhrase(): number;
    add(secret: string): void;
    addName(name: string): void;
    addNamesIn(text: string): void;
    hide(text: string): string;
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
declare function createRunRedactor(redact?: Redact | false, secrets?: KnownSecrets): RunRedactor;
export {
    type Call,
    KnownSecrets,
    type Redact,
    type RedactorOptions,
    type RunRedactor,
    createRedactor,
    createRunRedactor,
    redact,
};
