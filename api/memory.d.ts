import { Embedder, Recall, RecallRequest, Store, WarningEvent } from "@evolver/core";
import * as z from "zod";
declare function isRecordId(id: string): boolean;
declare const trialSchema: z.ZodObject<{
    episode: z.ZodString;
    at: z.ZodISODateTime;
    order: z.ZodOptional<z.ZodString>;
    ok: z.ZodNullable<z.ZodBoolean>;
    source: z.ZodEnum<{
        user: "user";
        verifier: "verifier";
        heuristic: "heuristic";
        model: "model";
    }>;
    host: z.ZodOptional<z.ZodString>;
    efficiency: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
declare const evidenceSchema: z.ZodObject<{
    successes: z.ZodNumber;
    failures: z.ZodNumber;
    unknown: z.ZodNumber;
    recent: z.ZodArray<z.ZodObject<{
        episode: z.ZodString;
        at: z.ZodISODateTime;
        order: z.ZodOptional<z.ZodString>;
        ok: z.ZodNullable<z.ZodBoolean>;
        source: z.ZodEnum<{
            user: "user";
            verifier: "verifier";
            heuristic: "heuristic";
            model: "model";
        }>;
        host: z.ZodOptional<z.ZodString>;
        efficiency: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const deadEndSchema: z.ZodObject<{
    command: z.ZodString;
    reason: z.ZodString;
}, z.core.$strip>;
declare const lessonSchema: z.ZodObject<{
    kind: z.ZodLiteral<"lesson">;
    type: z.ZodString;
    tasks: z.ZodArray<z.ZodString>;
    errors: z.ZodArray<z.ZodString>;
    lookups: z.ZodArray<z.ZodString>;
    commands: z.ZodArray<z.ZodString>;
    checks: z.ZodArray<z.ZodString>;
    avoid: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    volatile: z.ZodArray<z.ZodObject<{
        value: z.ZodString;
        what: z.ZodEnum<{
            date: "date";
            "process id": "process id";
            "temporary name": "temporary name";
            id: "id";
        }>;
    }, z.core.$strip>>;
    note: z.ZodOptional<z.ZodString>;
    platform: z.ZodObject<{
        os: z.ZodOptional<z.ZodString>;
        packageManager: z.ZodOptional<z.ZodString>;
        init: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    replaced: z.ZodOptional<z.ZodObject<{
        successes: z.ZodNumber;
        failures: z.ZodNumber;
        unknown: z.ZodNumber;
        episodes: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    skill: z.ZodOptional<z.ZodString>;
    evidence: z.ZodObject<{
        successes: z.ZodNumber;
        failures: z.ZodNumber;
        unknown: z.ZodNumber;
        recent: z.ZodArray<z.ZodObject<{
            episode: z.ZodString;
            at: z.ZodISODateTime;
            order: z.ZodOptional<z.ZodString>;
            ok: z.ZodNullable<z.ZodBoolean>;
            source: z.ZodEnum<{
                user: "user";
                verifier: "verifier";
                heuristic: "heuristic";
                model: "model";
            }>;
            host: z.ZodOptional<z.ZodString>;
            efficiency: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    id: z.ZodString;
    version: z.ZodNumber;
    createdAt: z.ZodISODateTime;
    updatedAt: z.ZodISODateTime;
    episodes: z.ZodArray<z.ZodString>;
    pinned: z.ZodBoolean;
    edited: z.ZodBoolean;
}, z.core.$strip>;
declare const factSchema: z.ZodObject<{
    kind: z.ZodLiteral<"fact">;
    subject: z.ZodString;
    attribute: z.ZodString;
    value: z.ZodString;
    text: z.ZodString;
    host: z.ZodOptional<z.ZodString>;
    source: z.ZodEnum<{
        user: "user";
        verifier: "verifier";
        heuristic: "heuristic";
        model: "model";
    }>;
    confirmedAt: z.ZodISODateTime;
    id: z.ZodString;
    version: z.ZodNumber;
    createdAt: z.ZodISODateTime;
    updatedAt: z.ZodISODateTime;
    episodes: z.ZodArray<z.ZodString>;
    pinned: z.ZodBoolean;
    edited: z.ZodBoolean;
}, z.core.$strip>;
declare const skillSchema: z.ZodObject<{
    kind: z.ZodLiteral<"skill">;
    name: z.ZodString;
    description: z.ZodString;
    type: z.ZodString;
    tasks: z.ZodArray<z.ZodString>;
    errors: z.ZodArray<z.ZodString>;
    commands: z.ZodArray<z.ZodString>;
    checks: z.ZodArray<z.ZodString>;
    avoid: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    instructions: z.ZodOptional<z.ZodString>;
    frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
    lesson: z.ZodOptional<z.ZodString>;
    evidence: z.ZodObject<{
        successes: z.ZodNumber;
        failures: z.ZodNumber;
        unknown: z.ZodNumber;
        recent: z.ZodArray<z.ZodObject<{
            episode: z.ZodString;
            at: z.ZodISODateTime;
            order: z.ZodOptional<z.ZodString>;
            ok: z.ZodNullable<z.ZodBoolean>;
            source: z.ZodEnum<{
                user: "user";
                verifier: "verifier";
                heuristic: "heuristic";
                model: "model";
            }>;
            host: z.ZodOptional<z.ZodString>;
            efficiency: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    id: z.ZodString;
    version: z.ZodNumber;
    createdAt: z.ZodISODateTime;
    updatedAt: z.ZodISODateTime;
    episodes: z.ZodArray<z.ZodString>;
    pinned: z.ZodBoolean;
    edited: z.ZodBoolean;
}, z.core.$strip>;
declare const preferenceSchema: z.ZodObject<{
    kind: z.ZodLiteral<"preference">;
    command: z.ZodString;
    reason: z.ZodString;
    tasks: z.ZodArray<z.ZodString>;
    host: z.ZodOptional<z.ZodString>;
    confirmedAt: z.ZodISODateTime;
    id: z.ZodString;
    version: z.ZodNumber;
    createdAt: z.ZodISODateTime;
    updatedAt: z.ZodISODateTime;
    episodes: z.ZodArray<z.ZodString>;
    pinned: z.ZodBoolean;
    edited: z.ZodBoolean;
}, z.core.$strip>;
declare const hostSchema: z.ZodObject<{
    kind: z.ZodLiteral<"host">;
    name: z.ZodString;
    os: z.ZodOptional<z.ZodObject<{
        value: z.ZodString;
        at: z.ZodISODateTime;
    }, z.core.$strip>>;
    packageManager: z.ZodOptional<z.ZodObject<{
        value: z.ZodString;
        at: z.ZodISODateTime;
    }, z.core.$strip>>;
    init: z.ZodOptional<z.ZodObject<{
        value: z.ZodString;
        at: z.ZodISODateTime;
    }, z.core.$strip>>;
    programs: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        present: z.ZodBoolean;
        at: z.ZodISODateTime;
        usage: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    seenAt: z.ZodISODateTime;
    id: z.ZodString;
    version: z.ZodNumber;
    createdAt: z.ZodISODateTime;
    updatedAt: z.ZodISODateTime;
    episodes: z.ZodArray<z.ZodString>;
    pinned: z.ZodBoolean;
    edited: z.ZodBoolean;
}, z.core.$strip>;
declare const recordSchema: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        kind: z.ZodLiteral<"lesson">;
        type: z.ZodString;
        tasks: z.ZodArray<z.ZodString>;
        errors: z.ZodArray<z.ZodString>;
        lookups: z.ZodArray<z.ZodString>;
        commands: z.ZodArray<z.ZodString>;
        checks: z.ZodArray<z.ZodString>;
        avoid: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        volatile: z.ZodArray<z.ZodObject<{
            value: z.ZodString;
            what: z.ZodEnum<{
                date: "date";
                "process id": "process id";
                "temporary name": "temporary name";
                id: "id";
            }>;
        }, z.core.$strip>>;
        note: z.ZodOptional<z.ZodString>;
        platform: z.ZodObject<{
            os: z.ZodOptional<z.ZodString>;
            packageManager: z.ZodOptional<z.ZodString>;
            init: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        replaced: z.ZodOptional<z.ZodObject<{
            successes: z.ZodNumber;
            failures: z.ZodNumber;
            unknown: z.ZodNumber;
            episodes: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        skill: z.ZodOptional<z.ZodString>;
        evidence: z.ZodObject<{
            successes: z.ZodNumber;
            failures: z.ZodNumber;
            unknown: z.ZodNumber;
            recent: z.ZodArray<z.ZodObject<{
                episode: z.ZodString;
                at: z.ZodISODateTime;
                order: z.ZodOptional<z.ZodString>;
                ok: z.ZodNullable<z.ZodBoolean>;
                source: z.ZodEnum<{
                    user: "user";
                    verifier: "verifier";
                    heuristic: "heuristic";
                    model: "model";
                }>;
                host: z.ZodOptional<z.ZodString>;
                efficiency: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        id: z.ZodString;
        version: z.ZodNumber;
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        episodes: z.ZodArray<z.ZodString>;
        pinned: z.ZodBoolean;
        edited: z.ZodBoolean;
    }, z.core.$strip>,
    z.ZodObject<{
        kind: z.ZodLiteral<"fact">;
        subject: z.ZodString;
        attribute: z.ZodString;
        value: z.ZodString;
        text: z.ZodString;
        host: z.ZodOptional<z.ZodString>;
        source: z.ZodEnum<{
            user: "user";
            verifier: "verifier";
            heuristic: "heuristic";
            model: "model";
        }>;
        confirmedAt: z.ZodISODateTime;
        id: z.ZodString;
        version: z.ZodNumber;
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        episodes: z.ZodArray<z.ZodString>;
        pinned: z.ZodBoolean;
        edited: z.ZodBoolean;
    }, z.core.$strip>,
    z.ZodObject<{
        kind: z.ZodLiteral<"skill">;
        name: z.ZodString;
        description: z.ZodString;
        type: z.ZodString;
        tasks: z.ZodArray<z.ZodString>;
        errors: z.ZodArray<z.ZodString>;
        commands: z.ZodArray<z.ZodString>;
        checks: z.ZodArray<z.ZodString>;
        avoid: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        instructions: z.ZodOptional<z.ZodString>;
        frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
        lesson: z.ZodOptional<z.ZodString>;
        evidence: z.ZodObject<{
            successes: z.ZodNumber;
            failures: z.ZodNumber;
            unknown: z.ZodNumber;
            recent: z.ZodArray<z.ZodObject<{
                episode: z.ZodString;
                at: z.ZodISODateTime;
                order: z.ZodOptional<z.ZodString>;
                ok: z.ZodNullable<z.ZodBoolean>;
                source: z.ZodEnum<{
                    user: "user";
                    verifier: "verifier";
                    heuristic: "heuristic";
                    model: "model";
                }>;
                host: z.ZodOptional<z.ZodString>;
                efficiency: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        id: z.ZodString;
        version: z.ZodNumber;
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        episodes: z.ZodArray<z.ZodString>;
        pinned: z.ZodBoolean;
        edited: z.ZodBoolean;
    }, z.core.$strip>,
    z.ZodObject<{
        kind: z.ZodLiteral<"preference">;
        command: z.ZodString;
        reason: z.ZodString;
        tasks: z.ZodArray<z.ZodString>;
        host: z.ZodOptional<z.ZodString>;
        confirmedAt: z.ZodISODateTime;
        id: z.ZodString;
        version: z.ZodNumber;
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        episodes: z.ZodArray<z.ZodString>;
        pinned: z.ZodBoolean;
        edited: z.ZodBoolean;
    }, z.core.$strip>,
    z.ZodObject<{
        kind: z.ZodLiteral<"host">;
        name: z.ZodString;
        os: z.ZodOptional<z.ZodObject<{
            value: z.ZodString;
            at: z.ZodISODateTime;
        }, z.core.$strip>>;
        packageManager: z.ZodOptional<z.ZodObject<{
            value: z.ZodString;
            at: z.ZodISODateTime;
        }, z.core.$strip>>;
        init: z.ZodOptional<z.ZodObject<{
            value: z.ZodString;
            at: z.ZodISODateTime;
        }, z.core.$strip>>;
        programs: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            present: z.ZodBoolean;
            at: z.ZodISODateTime;
            usage: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        seenAt: z.ZodISODateTime;
        id: z.ZodString;
        version: z.ZodNumber;
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        episodes: z.ZodArray<z.ZodString>;
        pinned: z.ZodBoolean;
        edited: z.ZodBoolean;
    }, z.core.$strip>
], "kind">;
type MemoryRecord = z.infer<typeof recordSchema>;
type RecordKind = MemoryRecord["kind"];
type Lesson = z.infer<typeof lessonSchema>;
type Fact = z.infer<typeof factSchema>;
type Skill = z.infer<typeof skillSchema>;
type Preference = z.infer<typeof preferenceSchema>;
type Host = z.infer<typeof hostSchema>;
type Evidence = z.infer<typeof evidenceSchema>;
type Trial = z.infer<typeof trialSchema>;
type DeadEnd = z.infer<typeof deadEndSchema>;
type Standing = "active" | "unproven" | "avoid" | "stale";
interface Match {
    record: MemoryRecord;
    wording: number;
    terms: string[];
    keywords: number;
    coverage: number;
    contained: number;
    similarity?: number;
    errors: string[];
    sameType: boolean;
    opposite: boolean;
    among: number;
    typed: boolean;
    host: "same" | "like" | "other";
    confidence: number;
    standing: Standing;
}
type Ranker = (match: Match) => number;
declare const rank: Ranker;
interface RecallLimits {
    lessons: number;
    facts: number;
    skills: number;
    preferences: number;
    tokens: number;
}
type RecordOf<K extends RecordKind> = Extract<MemoryRecord, {
    kind: K;
}>;
type RecordDraft = {
    [K in RecordKind]: {
        kind: K;
    } & Partial<RecordOf<K>>;
}[RecordKind];
interface RedactorOptions {
    secrets?: string[];
    patterns?: RegExp[];
}
declare function redact(text: string): string;
declare function createRedactor({ secrets, patterns }?: RedactorOptions): (text: string) => string;
interface MemoryOptions {
    store?: Store;
    scope?: string;
    embedder?: Embedder;
    rank?: Ranker;
    limits?: Partial<RecallLimits>;
    redact?(text: string): string;
    now?(): number;
}
interface RecordMemory {
    put(draft: RecordDraft): Promise<MemoryRecord>;
    get(id: string): Promise<MemoryRecord | undefined>;
    delete(id: string): Promise<void>;
    recall(request: RecallRequest): Promise<Recall>;
}
declare function createMemory(options?: MemoryOptions & {
    onWarning?(warning: WarningEvent): void;
}): RecordMemory;
declare function jsonlStore(dir: string): Required<Store>;
declare function memoryStore(): Required<Store>;
export {
    DeadEnd,
    Evidence,
    Fact,
    Host,
    Lesson,
    type Match,
    type MemoryOptions,
    MemoryRecord,
    Preference,
    type Ranker,
    type RecallLimits,
    type RecordDraft,
    RecordKind,
    type RecordMemory,
    Skill,
    type Standing,
    Trial,
    createMemory,
    createRedactor,
    isRecordId,
    jsonlStore,
    memoryStore,
    rank,
    recordSchema,
    redact,
};
