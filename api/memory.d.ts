import { Embedder, Recall, RecallRequest, Store, WarningEvent } from "@evolver/core";
import * as z from "zod";
import { createRedactor, redact } from "@evolver/redact";
declare function isRecordId(id: string): boolean;
declare const trialSchema: z.ZodObject<{
    at: z.ZodISODateTime;
    efficiency: z.ZodOptional<z.ZodNumber>;
    episode: z.ZodString;
    host: z.ZodOptional<z.ZodString>;
    ok: z.ZodNullable<z.ZodBoolean>;
    order: z.ZodOptional<z.ZodString>;
    source: z.ZodEnum<{
        heuristic: "heuristic";
        model: "model";
        user: "user";
        verifier: "verifier";
    }>;
}, z.core.$strip>;
declare const evidenceSchema: z.ZodObject<{
    failures: z.ZodNumber;
    recent: z.ZodArray<z.ZodObject<{
        at: z.ZodISODateTime;
        efficiency: z.ZodOptional<z.ZodNumber>;
        episode: z.ZodString;
        host: z.ZodOptional<z.ZodString>;
        ok: z.ZodNullable<z.ZodBoolean>;
        order: z.ZodOptional<z.ZodString>;
        source: z.ZodEnum<{
            heuristic: "heuristic";
            model: "model";
            user: "user";
            verifier: "verifier";
        }>;
    }, z.core.$strip>>;
    successes: z.ZodNumber;
    unknown: z.ZodNumber;
}, z.core.$strip>;
declare const deadEndSchema: z.ZodObject<{
    command: z.ZodString;
    reason: z.ZodString;
}, z.core.$strip>;
declare const lessonSchema: z.ZodObject<{
    avoid: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    checks: z.ZodArray<z.ZodString>;
    commands: z.ZodArray<z.ZodString>;
    createdAt: z.ZodISODateTime;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    errors: z.ZodArray<z.ZodString>;
    evidence: z.ZodObject<{
        failures: z.ZodNumber;
        recent: z.ZodArray<z.ZodObject<{
            at: z.ZodISODateTime;
            efficiency: z.ZodOptional<z.ZodNumber>;
            episode: z.ZodString;
            host: z.ZodOptional<z.ZodString>;
            ok: z.ZodNullable<z.ZodBoolean>;
            order: z.ZodOptional<z.ZodString>;
            source: z.ZodEnum<{
                heuristic: "heuristic";
                model: "model";
                user: "user";
                verifier: "verifier";
            }>;
        }, z.core.$strip>>;
        successes: z.ZodNumber;
        unknown: z.ZodNumber;
    }, z.core.$strip>;
    id: z.ZodString;
    kind: z.ZodLiteral<"lesson">;
    lookups: z.ZodArray<z.ZodString>;
    note: z.ZodOptional<z.ZodString>;
    pinned: z.ZodBoolean;
    platform: z.ZodObject<{
        init: z.ZodOptional<z.ZodString>;
        os: z.ZodOptional<z.ZodString>;
        packageManager: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    skill: z.ZodOptional<z.ZodString>;
    tasks: z.ZodArray<z.ZodString>;
    type: z.ZodString;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
    volatile: z.ZodArray<z.ZodObject<{
        value: z.ZodString;
        what: z.ZodEnum<{
            "process id": "process id";
            "temporary name": "temporary name";
            date: "date";
            id: "id";
        }>;
    }, z.core.$strip>>;
}, z.core.$strip>;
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
declare const skillSchema: z.ZodObject<{
    avoid: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    checks: z.ZodArray<z.ZodString>;
    commands: z.ZodArray<z.ZodString>;
    createdAt: z.ZodISODateTime;
    description: z.ZodString;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    errors: z.ZodArray<z.ZodString>;
    evidence: z.ZodObject<{
        failures: z.ZodNumber;
        recent: z.ZodArray<z.ZodObject<{
            at: z.ZodISODateTime;
            efficiency: z.ZodOptional<z.ZodNumber>;
            episode: z.ZodString;
            host: z.ZodOptional<z.ZodString>;
            ok: z.ZodNullable<z.ZodBoolean>;
            order: z.ZodOptional<z.ZodString>;
            source: z.ZodEnum<{
                heuristic: "heuristic";
                model: "model";
                user: "user";
                verifier: "verifier";
            }>;
        }, z.core.$strip>>;
        successes: z.ZodNumber;
        unknown: z.ZodNumber;
    }, z.core.$strip>;
    frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
    id: z.ZodString;
    instructions: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"skill">;
    lesson: z.ZodOptional<z.ZodString>;
    name: z.ZodString;
    pinned: z.ZodBoolean;
    tasks: z.ZodArray<z.ZodString>;
    type: z.ZodString;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
}, z.core.$strip>;
declare const preferenceSchema: z.ZodObject<{
    command: z.ZodString;
    confirmedAt: z.ZodISODateTime;
    createdAt: z.ZodISODateTime;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    host: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    kind: z.ZodLiteral<"preference">;
    pinned: z.ZodBoolean;
    reason: z.ZodString;
    tasks: z.ZodArray<z.ZodString>;
    updatedAt: z.ZodISODateTime;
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
declare const recordSchema: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        avoid: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        checks: z.ZodArray<z.ZodString>;
        commands: z.ZodArray<z.ZodString>;
        createdAt: z.ZodISODateTime;
        edited: z.ZodBoolean;
        episodes: z.ZodArray<z.ZodString>;
        errors: z.ZodArray<z.ZodString>;
        evidence: z.ZodObject<{
            failures: z.ZodNumber;
            recent: z.ZodArray<z.ZodObject<{
                at: z.ZodISODateTime;
                efficiency: z.ZodOptional<z.ZodNumber>;
                episode: z.ZodString;
                host: z.ZodOptional<z.ZodString>;
                ok: z.ZodNullable<z.ZodBoolean>;
                order: z.ZodOptional<z.ZodString>;
                source: z.ZodEnum<{
                    heuristic: "heuristic";
                    model: "model";
                    user: "user";
                    verifier: "verifier";
                }>;
            }, z.core.$strip>>;
            successes: z.ZodNumber;
            unknown: z.ZodNumber;
        }, z.core.$strip>;
        id: z.ZodString;
        kind: z.ZodLiteral<"lesson">;
        lookups: z.ZodArray<z.ZodString>;
        note: z.ZodOptional<z.ZodString>;
        pinned: z.ZodBoolean;
        platform: z.ZodObject<{
            init: z.ZodOptional<z.ZodString>;
            os: z.ZodOptional<z.ZodString>;
            packageManager: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        skill: z.ZodOptional<z.ZodString>;
        tasks: z.ZodArray<z.ZodString>;
        type: z.ZodString;
        updatedAt: z.ZodISODateTime;
        version: z.ZodNumber;
        volatile: z.ZodArray<z.ZodObject<{
            value: z.ZodString;
            what: z.ZodEnum<{
                "process id": "process id";
                "temporary name": "temporary name";
                date: "date";
                id: "id";
            }>;
        }, z.core.$strip>>;
    }, z.core.$strip>,
    z.ZodObject<{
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
    }, z.core.$strip>,
    z.ZodObject<{
        avoid: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        checks: z.ZodArray<z.ZodString>;
        commands: z.ZodArray<z.ZodString>;
        createdAt: z.ZodISODateTime;
        description: z.ZodString;
        edited: z.ZodBoolean;
        episodes: z.ZodArray<z.ZodString>;
        errors: z.ZodArray<z.ZodString>;
        evidence: z.ZodObject<{
            failures: z.ZodNumber;
            recent: z.ZodArray<z.ZodObject<{
                at: z.ZodISODateTime;
                efficiency: z.ZodOptional<z.ZodNumber>;
                episode: z.ZodString;
                host: z.ZodOptional<z.ZodString>;
                ok: z.ZodNullable<z.ZodBoolean>;
                order: z.ZodOptional<z.ZodString>;
                source: z.ZodEnum<{
                    heuristic: "heuristic";
                    model: "model";
                    user: "user";
                    verifier: "verifier";
                }>;
            }, z.core.$strip>>;
            successes: z.ZodNumber;
            unknown: z.ZodNumber;
        }, z.core.$strip>;
        frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
        id: z.ZodString;
        instructions: z.ZodOptional<z.ZodString>;
        kind: z.ZodLiteral<"skill">;
        lesson: z.ZodOptional<z.ZodString>;
        name: z.ZodString;
        pinned: z.ZodBoolean;
        tasks: z.ZodArray<z.ZodString>;
        type: z.ZodString;
        updatedAt: z.ZodISODateTime;
        version: z.ZodNumber;
    }, z.core.$strip>,
    z.ZodObject<{
        command: z.ZodString;
        confirmedAt: z.ZodISODateTime;
        createdAt: z.ZodISODateTime;
        edited: z.ZodBoolean;
        episodes: z.ZodArray<z.ZodString>;
        host: z.ZodOptional<z.ZodString>;
        id: z.ZodString;
        kind: z.ZodLiteral<"preference">;
        pinned: z.ZodBoolean;
        reason: z.ZodString;
        tasks: z.ZodArray<z.ZodString>;
        updatedAt: z.ZodISODateTime;
        version: z.ZodNumber;
    }, z.core.$strip>,
    z.ZodObject<{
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
type Standing = "active" | "avoid" | "stale" | "unproven";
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
    host: "like" | "other" | "same";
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
    deadEnds: number;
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
