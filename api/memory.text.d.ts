import * as z from "zod";
declare const ACTIVATION: RegExp;
declare const ASSIGNMENT: RegExp;
declare const REPORTING_ARGUMENT: RegExp;
declare const SETTING: RegExp;
declare const SUMMARY_TOPIC = "summary";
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
    repo: z.ZodOptional<z.ZodString>;
    source: z.ZodEnum<{
        heuristic: "heuristic";
        model: "model";
        user: "user";
        verifier: "verifier";
    }>;
    subject: z.ZodString;
    text: z.ZodString;
    updatedAt: z.ZodISODateTime;
    user: z.ZodOptional<z.ZodString>;
    value: z.ZodString;
    version: z.ZodNumber;
}, z.core.$strip>;
declare const hostSchema: z.ZodObject<{
    createdAt: z.ZodISODateTime;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    id: z.ZodString;
    init: z.ZodOptional<z.ZodObject<{
        at: z.ZodISODateTime;
        value: z.ZodString;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"host">;
    name: z.ZodString;
    notes: z.ZodOptional<z.ZodArray<z.ZodObject<{
        at: z.ZodISODateTime;
        text: z.ZodString;
        topic: z.ZodString;
    }, z.core.$strip>>>;
    os: z.ZodOptional<z.ZodObject<{
        at: z.ZodISODateTime;
        value: z.ZodString;
    }, z.core.$strip>>;
    packageManager: z.ZodOptional<z.ZodObject<{
        at: z.ZodISODateTime;
        value: z.ZodString;
    }, z.core.$strip>>;
    pinned: z.ZodBoolean;
    programs: z.ZodArray<z.ZodObject<{
        at: z.ZodISODateTime;
        name: z.ZodString;
        present: z.ZodBoolean;
        usage: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    seenAt: z.ZodISODateTime;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
}, z.core.$strip>;
declare const storedSteps: CommandReader & {
    callKey(step: string): string;
};
declare function customsOf({ notes, programs }: Host): {
    notes: string[];
    tools: string[];
};
declare function errorLines(output: string): string[];
declare function errorSignatures(output: string): string[];
declare function factIn(task: string): string | undefined;
declare function holdsWords(search: string): (texts: string[]) => boolean;
declare function isAboutSpeaker(text: string): boolean;
declare function isInstruction(line: string): boolean;
declare function isKnownProgram(program: string): boolean;
declare function isToolCall(command: string): boolean;
declare function isUsage(usage: string): boolean;
declare function joinedUsage(old: string | undefined, next: string | undefined): string | undefined;
declare function mentions(text: string, value: string): boolean;
declare function placed(command: string, { host, folder }: Place): string;
declare function sentenceOf({ subject, attribute, value }: Statement): string;
declare function slotNamesIn(text: string): string[];
declare function startsId(search: string, id: string): boolean;
declare function termsOf(text: string): string[];
declare function toolCall(tool: string, input: object): string;
declare function valuesFollowing(known: Fix, commands: string[]): SlotValues | undefined;
declare function volatileSlotsIn(commands: string[], task: string): Slot[];
declare function withDistinctNames(slots: Slot[]): Slot[];
declare function withoutValues(step: string): string;
interface CommandReader {
    key(command: string): string;
    parts(command: string): string[];
    action(command: string): string;
    changes(command: string): boolean;
    destroys(command: string): boolean;
    isForbidden(command: string): boolean;
}
interface Fix {
    commands: string[];
    slots: Slot[];
}
interface Place {
    host?: string;
    folder?: string;
}
interface Slot {
    name: string;
    value?: string;
    varies?: "date" | "id" | "number" | "process id" | "temporary name";
    expected?: boolean;
    look?: string;
}
type Fact = z.infer<typeof factSchema>;
type Host = z.infer<typeof hostSchema>;
type SlotValues = Record<string, string>;
type Statement = Pick<Fact, "attribute" | "subject" | "value">;
export {
    ACTIVATION,
    ASSIGNMENT,
    CommandReader,
    REPORTING_ARGUMENT,
    SETTING,
    SUMMARY_TOPIC,
    customsOf,
    errorLines,
    errorSignatures,
    factIn,
    holdsWords,
    isAboutSpeaker,
    isInstruction,
    isKnownProgram,
    isToolCall,
    isUsage,
    joinedUsage,
    mentions,
    placed,
    sentenceOf,
    slotNamesIn,
    startsId,
    storedSteps,
    termsOf,
    toolCall,
    valuesFollowing,
    volatileSlotsIn,
    withDistinctNames,
    withoutValues,
};
