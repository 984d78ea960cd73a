import * as z from "zod";
declare const runbookSchema: z.ZodObject<{
    createdAt: z.ZodISODateTime;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    evidence: z.ZodObject<{
        failures: z.ZodNumber;
        recent: z.ZodArray<z.ZodObject<{
            at: z.ZodISODateTime;
            efficiency: z.ZodOptional<z.ZodNumber>;
            episode: z.ZodString;
            host: z.ZodOptional<z.ZodString>;
            labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            ok: z.ZodNullable<z.ZodBoolean>;
            order: z.ZodOptional<z.ZodString>;
            source: z.ZodEnum<{
                heuristic: "heuristic";
                model: "model";
                user: "user";
                verifier: "verifier";
            }>;
            values: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        successes: z.ZodNumber;
        unknown: z.ZodNumber;
    }, z.core.$strip>;
    file: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    keywords: z.ZodArray<z.ZodString>;
    kind: z.ZodLiteral<"runbook">;
    names: z.ZodArray<z.ZodString>;
    pinned: z.ZodBoolean;
    postmortem: z.ZodBoolean;
    sections: z.ZodArray<z.ZodObject<{
        headings: z.ZodArray<z.ZodString>;
        role: z.ZodEnum<{
            background: "background";
            cause: "cause";
            caution: "caution";
            diagnosis: "diagnosis";
            fix: "fix";
            other: "other";
            symptom: "symptom";
        }>;
        steps: z.ZodArray<z.ZodObject<{
            commands: z.ZodArray<z.ZodString>;
            text: z.ZodString;
            warns: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    title: z.ZodString;
    trials: z.ZodRecord<z.ZodString, z.ZodObject<{
        failures: z.ZodNumber;
        recent: z.ZodArray<z.ZodObject<{
            at: z.ZodISODateTime;
            efficiency: z.ZodOptional<z.ZodNumber>;
            episode: z.ZodString;
            host: z.ZodOptional<z.ZodString>;
            labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            ok: z.ZodNullable<z.ZodBoolean>;
            order: z.ZodOptional<z.ZodString>;
            source: z.ZodEnum<{
                heuristic: "heuristic";
                model: "model";
                user: "user";
                verifier: "verifier";
            }>;
            values: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        successes: z.ZodNumber;
        unknown: z.ZodNumber;
    }, z.core.$strip>>;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
}, z.core.$strip>;
declare function runbookMarkdown({ sections }: Pick<Runbook, "sections">): string;
declare function seenWith({ examples }: Slotted, { name, value, varies }: Slot): string[];
declare function shownSlots(procedure: Slotted, request?: string): Slot[];
declare function withSlots(text: string, slots: Slot[]): string;
interface Slot {
    name: string;
    value?: string;
    varies?: "date" | "id" | "number" | "process id" | "temporary name";
    expected?: boolean;
    look?: string;
}
interface Slotted {
    slots: Slot[];
    examples?: {
        failed?: boolean;
        values: SlotValues;
    }[];
}
type Runbook = z.infer<typeof runbookSchema>;
type SlotValues = Record<string, string>;
export {
    Slot,
    runbookMarkdown,
    seenWith,
    shownSlots,
    withSlots,
};
