import * as z from "zod";
declare const factSchema: z.ZodObject<{
    attribute: z.ZodString;
    confirmedAt: z.ZodISODateTime;
    createdAt: z.ZodISODateTime;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    host: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    kind: z.ZodLiteral<"fact">;
    pinned: z.ZodBoolean;
    source: z.ZodEnum<{
        heuristic: "heuristic";
        model: "model";
        user: "user";
        verifier: "verifier";
    }>;
    subject: z.ZodString;
    text: z.ZodString;
    updatedAt: z.ZodISODateTime;
    value: z.ZodString;
    version: z.ZodNumber;
}, z.core.$strip>;
type Fact = z.infer<typeof factSchema>;
type Statement = Pick<Fact, "attribute" | "subject" | "value">;
declare const ACTIVATION: RegExp;
declare const SETTING: RegExp;
interface Place {
    host?: string;
    folder?: string;
}
declare function placed(command: string, { host, folder }: Place): string;
interface CommandReader {
    key(command: string): string;
    parts(command: string): string[];
    action(command: string): string;
    changes(command: string): boolean;
    isForbidden(command: string): boolean;
}
declare function isKnownProgram(program: string): boolean;
type Volatile = {
    value: string;
    what: "date" | "id" | "process id" | "temporary name";
}[];
declare function volatileIn(commands: string[], task: string): Volatile;
declare function mentions(text: string, value: string): boolean;
declare const storedSteps: CommandReader & {
    callKey(step: string): string;
};
declare function essenceOf(commands: string[], volatile: Volatile): string[];
declare function toolCall(tool: string, input: object): string;
declare function factIn(task: string): string | undefined;
declare function sentenceOf({ subject, attribute, value }: Statement): string;
declare function isInstruction(line: string): boolean;
declare function errorLines(output: string): string[];
declare function errorSignatures(output: string): string[];
export {
    ACTIVATION,
    type CommandReader,
    SETTING,
    errorLines,
    errorSignatures,
    essenceOf,
    factIn,
    isInstruction,
    isKnownProgram,
    mentions,
    placed,
    sentenceOf,
    storedSteps,
    toolCall,
    volatileIn,
};
