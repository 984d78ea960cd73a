import * as z from "zod";
import { Doc, Embedder, EvolverError, Labels, LessonPlan, ListQuery, Outcome, PlanRequest, PlannedCall, Reason, Recall, RecallRequest, RecordChange, RuledOut, SearchQuery, SearchResult, Store, WarningEvent, Write } from "@evolver/core";
import { createRedactor, redact } from "@evolver/redact";
declare class Documents {
    #private;
    constructor(store: Store, scope: string, onOpen?: OnOpen);
    get(key: string): Promise<Doc | undefined>;
    data<T>(key: string): Promise<T | undefined>;
    list(query: ListQuery): Promise<Doc[]>;
    pages(query: Omit<ListQuery, "limit">, limit?: number): AsyncGenerator<Doc[]>;
    each(query: Omit<ListQuery, "limit">): AsyncGenerator<Doc>;
    scan(query: Omit<ListQuery, "limit">, perPage?: number): AsyncGenerator<Doc>;
    values<T>(prefix: string, tags?: string[]): AsyncGenerator<T>;
    all<T>(prefix: string, tags?: string[]): Promise<T[]>;
    page(prefix: string, tags: string[], { after, limit }: PageQuery, sift?: Sift): Promise<Page<Doc>>;
    count(prefix: string, tags?: string[]): Promise<number>;
    search(query: SearchQuery): Promise<SearchResult>;
    commit(writes: Write[]): Promise<boolean>;
    compact(): Promise<void>;
}
declare class OverwriteError extends EvolverError {
    readonly pinned: boolean;
    constructor(record: MemoryRecord, held: Record<string, unknown>);
}
declare class Transaction {
    #private;
    constructor(documents: Documents);
    know(doc: Doc): void;
    doc(key: string): Promise<Doc | undefined>;
    load(keys: string[]): Promise<void>;
    get<T>(key: string): Promise<T | undefined>;
    each(prefix: string, tags?: string[]): AsyncGenerator<Doc>;
    put(key: string, data: object, indexing?: Indexing): Doc;
    set(key: string, data: object, indexing?: Indexing): Promise<void>;
    delete(key: string): Promise<void>;
    deleteAll(prefix: string): Promise<void>;
    keysRead(): string[];
    commit(): Promise<boolean>;
}
declare const LESSON_FIELDS: {
    readonly avoid: "dead ends";
    readonly cause: "one";
    readonly checkLacks: "one";
    readonly checkShows: "one";
    readonly checks: "commands";
    readonly commands: "kept";
    readonly confirm: "one";
    readonly errors: "texts";
    readonly expect: "one";
    readonly host: "kept";
    readonly labels: "kept";
    readonly lookups: "commands";
    readonly note: "one";
    readonly problem: "one";
    readonly problemZh: "one";
    readonly tasks: "wordings";
    readonly type: "kept";
};
declare const RECORD_KINDS: [
    RecordKind,
    ...RecordKind[]
];
declare const deadEndsSchema: z.ZodArray<z.ZodObject<{
    command: z.ZodString;
    reason: z.ZodString;
}, z.core.$strip>>;
declare const evidenceSchema: z.ZodObject<{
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
declare const hostId: (name: string) => string;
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
declare const lessonPatch: z.ZodObject<{
    avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>>;
    cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
    confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
    errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
    expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    host: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    labels: z.ZodOptional<z.ZodUnion<[
        z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>,
        z.ZodLiteral<"">
    ]>>;
    lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
    note: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    problem: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    problemZh: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    type: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare const lessonSchema: z.ZodObject<{
    avoid: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    cause: z.ZodOptional<z.ZodString>;
    checkLacks: z.ZodOptional<z.ZodString>;
    checkShows: z.ZodOptional<z.ZodString>;
    checks: z.ZodArray<z.ZodString>;
    commands: z.ZodArray<z.ZodString>;
    confirm: z.ZodArray<z.ZodString>;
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
    examples: z.ZodArray<z.ZodObject<{
        commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
        failed: z.ZodOptional<z.ZodBoolean>;
        task: z.ZodString;
        values: z.ZodRecord<z.ZodString, z.ZodString>;
    }, z.core.$strip>>;
    expect: z.ZodOptional<z.ZodString>;
    host: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    kind: z.ZodLiteral<"lesson">;
    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    lookups: z.ZodArray<z.ZodString>;
    note: z.ZodOptional<z.ZodString>;
    overruled: z.ZodOptional<z.ZodBoolean>;
    pass: z.ZodOptional<z.ZodNumber>;
    pinned: z.ZodBoolean;
    platform: z.ZodObject<{
        init: z.ZodOptional<z.ZodString>;
        os: z.ZodOptional<z.ZodString>;
        packageManager: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    private: z.ZodOptional<z.ZodBoolean>;
    problem: z.ZodOptional<z.ZodString>;
    problemZh: z.ZodOptional<z.ZodString>;
    skill: z.ZodOptional<z.ZodString>;
    slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
    tasks: z.ZodArray<z.ZodString>;
    type: z.ZodString;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
}, z.core.$strip>;
declare const patchSchemas: {
    fact: z.ZodObject<{
        text: z.ZodOptional<z.ZodString>;
        value: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
    lesson: z.ZodObject<{
        avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>>;
        cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
        commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
        confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
        errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        host: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        labels: z.ZodOptional<z.ZodUnion<[
            z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>,
            z.ZodLiteral<"">
        ]>>;
        lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
        note: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        problem: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        problemZh: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
        type: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
    preference: z.ZodObject<{
        reason: z.ZodOptional<z.ZodString>;
        rule: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>;
    skill: z.ZodObject<{
        avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>>;
        cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
        commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
        confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
        description: z.ZodOptional<z.ZodString>;
        errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
        expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        instructions: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
        type: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
};
declare const preferencePatch: z.ZodObject<{
    reason: z.ZodOptional<z.ZodString>;
    rule: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
declare const preferenceSchema: z.ZodObject<{
    command: z.ZodString;
    confirmedAt: z.ZodISODateTime;
    createdAt: z.ZodISODateTime;
    edited: z.ZodBoolean;
    episodes: z.ZodArray<z.ZodString>;
    host: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    kind: z.ZodLiteral<"preference">;
    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    pinned: z.ZodBoolean;
    reason: z.ZodString;
    repo: z.ZodOptional<z.ZodString>;
    rule: z.ZodOptional<z.ZodString>;
    tasks: z.ZodArray<z.ZodString>;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
}, z.core.$strip>;
declare const proposalIdFor: (subject: string) => string;
declare const rank: Ranker;
declare const recordLineSchema: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        id: z.ZodString;
        mergedInto: z.ZodOptional<z.ZodString>;
        tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
        type: z.ZodLiteral<"gone">;
        values: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>,
    z.ZodObject<{
        by: z.ZodEnum<{
            import: "import";
            learner: "learner";
            person: "person";
        }>;
        history: z.ZodArray<z.ZodObject<{
            by: z.ZodEnum<{
                import: "import";
                learner: "learner";
                person: "person";
            }>;
            record: z.ZodPreprocess<z.ZodDiscriminatedUnion<[
                z.ZodObject<{
                    avoid: z.ZodArray<z.ZodObject<{
                        command: z.ZodString;
                        reason: z.ZodString;
                    }, z.core.$strip>>;
                    cause: z.ZodOptional<z.ZodString>;
                    checkLacks: z.ZodOptional<z.ZodString>;
                    checkShows: z.ZodOptional<z.ZodString>;
                    checks: z.ZodArray<z.ZodString>;
                    commands: z.ZodArray<z.ZodString>;
                    confirm: z.ZodArray<z.ZodString>;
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
                    examples: z.ZodArray<z.ZodObject<{
                        commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                        failed: z.ZodOptional<z.ZodBoolean>;
                        task: z.ZodString;
                        values: z.ZodRecord<z.ZodString, z.ZodString>;
                    }, z.core.$strip>>;
                    expect: z.ZodOptional<z.ZodString>;
                    host: z.ZodOptional<z.ZodString>;
                    id: z.ZodString;
                    kind: z.ZodLiteral<"lesson">;
                    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                    lookups: z.ZodArray<z.ZodString>;
                    note: z.ZodOptional<z.ZodString>;
                    overruled: z.ZodOptional<z.ZodBoolean>;
                    pass: z.ZodOptional<z.ZodNumber>;
                    pinned: z.ZodBoolean;
                    platform: z.ZodObject<{
                        init: z.ZodOptional<z.ZodString>;
                        os: z.ZodOptional<z.ZodString>;
                        packageManager: z.ZodOptional<z.ZodString>;
                    }, z.core.$strip>;
                    private: z.ZodOptional<z.ZodBoolean>;
                    problem: z.ZodOptional<z.ZodString>;
                    problemZh: z.ZodOptional<z.ZodString>;
                    skill: z.ZodOptional<z.ZodString>;
                    slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
                    tasks: z.ZodArray<z.ZodString>;
                    type: z.ZodString;
                    updatedAt: z.ZodISODateTime;
                    version: z.ZodNumber;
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
                }, z.core.$strip>,
                z.ZodObject<{
                    avoid: z.ZodArray<z.ZodObject<{
                        command: z.ZodString;
                        reason: z.ZodString;
                    }, z.core.$strip>>;
                    cause: z.ZodOptional<z.ZodString>;
                    checkLacks: z.ZodOptional<z.ZodString>;
                    checkShows: z.ZodOptional<z.ZodString>;
                    checks: z.ZodArray<z.ZodString>;
                    commands: z.ZodArray<z.ZodString>;
                    confirm: z.ZodArray<z.ZodString>;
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
                    expect: z.ZodOptional<z.ZodString>;
                    frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
                    id: z.ZodString;
                    instructions: z.ZodOptional<z.ZodString>;
                    kind: z.ZodLiteral<"skill">;
                    lesson: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                    pinned: z.ZodBoolean;
                    slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
                    tasks: z.ZodArray<z.ZodString>;
                    type: z.ZodString;
                    updatedAt: z.ZodISODateTime;
                    version: z.ZodNumber;
                }, z.core.$strip>,
                z.ZodObject<{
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
                    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                    pinned: z.ZodBoolean;
                    reason: z.ZodString;
                    repo: z.ZodOptional<z.ZodString>;
                    rule: z.ZodOptional<z.ZodString>;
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
                }, z.core.$strip>
            ], "kind">, unknown>;
        }, z.core.$strip>>;
        record: z.ZodPreprocess<z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                avoid: z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strip>>;
                cause: z.ZodOptional<z.ZodString>;
                checkLacks: z.ZodOptional<z.ZodString>;
                checkShows: z.ZodOptional<z.ZodString>;
                checks: z.ZodArray<z.ZodString>;
                commands: z.ZodArray<z.ZodString>;
                confirm: z.ZodArray<z.ZodString>;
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
                examples: z.ZodArray<z.ZodObject<{
                    commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                    failed: z.ZodOptional<z.ZodBoolean>;
                    task: z.ZodString;
                    values: z.ZodRecord<z.ZodString, z.ZodString>;
                }, z.core.$strip>>;
                expect: z.ZodOptional<z.ZodString>;
                host: z.ZodOptional<z.ZodString>;
                id: z.ZodString;
                kind: z.ZodLiteral<"lesson">;
                labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                lookups: z.ZodArray<z.ZodString>;
                note: z.ZodOptional<z.ZodString>;
                overruled: z.ZodOptional<z.ZodBoolean>;
                pass: z.ZodOptional<z.ZodNumber>;
                pinned: z.ZodBoolean;
                platform: z.ZodObject<{
                    init: z.ZodOptional<z.ZodString>;
                    os: z.ZodOptional<z.ZodString>;
                    packageManager: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>;
                private: z.ZodOptional<z.ZodBoolean>;
                problem: z.ZodOptional<z.ZodString>;
                problemZh: z.ZodOptional<z.ZodString>;
                skill: z.ZodOptional<z.ZodString>;
                slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
                tasks: z.ZodArray<z.ZodString>;
                type: z.ZodString;
                updatedAt: z.ZodISODateTime;
                version: z.ZodNumber;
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
            }, z.core.$strip>,
            z.ZodObject<{
                avoid: z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strip>>;
                cause: z.ZodOptional<z.ZodString>;
                checkLacks: z.ZodOptional<z.ZodString>;
                checkShows: z.ZodOptional<z.ZodString>;
                checks: z.ZodArray<z.ZodString>;
                commands: z.ZodArray<z.ZodString>;
                confirm: z.ZodArray<z.ZodString>;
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
                expect: z.ZodOptional<z.ZodString>;
                frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
                id: z.ZodString;
                instructions: z.ZodOptional<z.ZodString>;
                kind: z.ZodLiteral<"skill">;
                lesson: z.ZodOptional<z.ZodString>;
                name: z.ZodString;
                pinned: z.ZodBoolean;
                slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
                tasks: z.ZodArray<z.ZodString>;
                type: z.ZodString;
                updatedAt: z.ZodISODateTime;
                version: z.ZodNumber;
            }, z.core.$strip>,
            z.ZodObject<{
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
                labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                pinned: z.ZodBoolean;
                reason: z.ZodString;
                repo: z.ZodOptional<z.ZodString>;
                rule: z.ZodOptional<z.ZodString>;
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
            }, z.core.$strip>
        ], "kind">, unknown>;
        type: z.ZodLiteral<"record">;
    }, z.core.$strip>,
    z.ZodObject<{
        proposal: z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                before: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
                createdAt: z.ZodISODateTime;
                id: z.ZodString;
                kind: z.ZodLiteral<"change">;
                patch: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
                reason: z.ZodString;
                reasonCodes: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    code: z.ZodOptional<z.ZodString>;
                    params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                        z.ZodString,
                        z.ZodNumber
                    ]>>>;
                    text: z.ZodString;
                }, z.core.$strip>>>;
                recordId: z.ZodString;
            }, z.core.$strip>,
            z.ZodObject<{
                createdAt: z.ZodISODateTime;
                id: z.ZodString;
                kind: z.ZodEnum<{
                    "anti-pattern": "anti-pattern";
                    principle: "principle";
                }>;
                reason: z.ZodString;
                reasonCodes: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    code: z.ZodOptional<z.ZodString>;
                    params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                        z.ZodString,
                        z.ZodNumber
                    ]>>>;
                    text: z.ZodString;
                }, z.core.$strip>>>;
                taskType: z.ZodOptional<z.ZodString>;
                text: z.ZodString;
            }, z.core.$strip>
        ], "kind">;
        type: z.ZodLiteral<"proposal">;
    }, z.core.$strip>,
    z.ZodObject<{
        id: z.ZodString;
        type: z.ZodLiteral<"rejected">;
    }, z.core.$strip>
], "type">;
declare const recordPatchSchema: z.ZodObject<{
    avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>>;
    cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
    confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
    description: z.ZodOptional<z.ZodString>;
    errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
    expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    host: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    instructions: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    labels: z.ZodOptional<z.ZodUnion<[
        z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>,
        z.ZodLiteral<"">
    ]>>;
    lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
    note: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    problem: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    problemZh: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    reason: z.ZodOptional<z.ZodString>;
    rule: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    text: z.ZodOptional<z.ZodString>;
    type: z.ZodOptional<z.ZodString>;
    value: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare const recordSchema: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        avoid: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        cause: z.ZodOptional<z.ZodString>;
        checkLacks: z.ZodOptional<z.ZodString>;
        checkShows: z.ZodOptional<z.ZodString>;
        checks: z.ZodArray<z.ZodString>;
        commands: z.ZodArray<z.ZodString>;
        confirm: z.ZodArray<z.ZodString>;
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
        examples: z.ZodArray<z.ZodObject<{
            commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
            failed: z.ZodOptional<z.ZodBoolean>;
            task: z.ZodString;
            values: z.ZodRecord<z.ZodString, z.ZodString>;
        }, z.core.$strip>>;
        expect: z.ZodOptional<z.ZodString>;
        host: z.ZodOptional<z.ZodString>;
        id: z.ZodString;
        kind: z.ZodLiteral<"lesson">;
        labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        lookups: z.ZodArray<z.ZodString>;
        note: z.ZodOptional<z.ZodString>;
        overruled: z.ZodOptional<z.ZodBoolean>;
        pass: z.ZodOptional<z.ZodNumber>;
        pinned: z.ZodBoolean;
        platform: z.ZodObject<{
            init: z.ZodOptional<z.ZodString>;
            os: z.ZodOptional<z.ZodString>;
            packageManager: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        private: z.ZodOptional<z.ZodBoolean>;
        problem: z.ZodOptional<z.ZodString>;
        problemZh: z.ZodOptional<z.ZodString>;
        skill: z.ZodOptional<z.ZodString>;
        slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
        tasks: z.ZodArray<z.ZodString>;
        type: z.ZodString;
        updatedAt: z.ZodISODateTime;
        version: z.ZodNumber;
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
    }, z.core.$strip>,
    z.ZodObject<{
        avoid: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        cause: z.ZodOptional<z.ZodString>;
        checkLacks: z.ZodOptional<z.ZodString>;
        checkShows: z.ZodOptional<z.ZodString>;
        checks: z.ZodArray<z.ZodString>;
        commands: z.ZodArray<z.ZodString>;
        confirm: z.ZodArray<z.ZodString>;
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
        expect: z.ZodOptional<z.ZodString>;
        frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
        id: z.ZodString;
        instructions: z.ZodOptional<z.ZodString>;
        kind: z.ZodLiteral<"skill">;
        lesson: z.ZodOptional<z.ZodString>;
        name: z.ZodString;
        pinned: z.ZodBoolean;
        slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
        tasks: z.ZodArray<z.ZodString>;
        type: z.ZodString;
        updatedAt: z.ZodISODateTime;
        version: z.ZodNumber;
    }, z.core.$strip>,
    z.ZodObject<{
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
        labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        pinned: z.ZodBoolean;
        reason: z.ZodString;
        repo: z.ZodOptional<z.ZodString>;
        rule: z.ZodOptional<z.ZodString>;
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
    }, z.core.$strip>
], "kind">;
declare const runbookDraftSchema: z.ZodObject<{
    keywords: z.ZodArray<z.ZodString>;
    names: z.ZodArray<z.ZodString>;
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
}, z.core.$strip>;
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
declare const sectionSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const skillPatch: z.ZodObject<{
    avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>>;
    cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
    confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
    description: z.ZodOptional<z.ZodString>;
    errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
    expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    instructions: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
    type: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare const skillSchema: z.ZodObject<{
    avoid: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    cause: z.ZodOptional<z.ZodString>;
    checkLacks: z.ZodOptional<z.ZodString>;
    checkShows: z.ZodOptional<z.ZodString>;
    checks: z.ZodArray<z.ZodString>;
    commands: z.ZodArray<z.ZodString>;
    confirm: z.ZodArray<z.ZodString>;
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
    expect: z.ZodOptional<z.ZodString>;
    frontMatter: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
    id: z.ZodString;
    instructions: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"skill">;
    lesson: z.ZodOptional<z.ZodString>;
    name: z.ZodString;
    pinned: z.ZodBoolean;
    slots: z.ZodArray<z.ZodType<Slot, unknown, z.core.$ZodTypeInternals<Slot, unknown>>>;
    tasks: z.ZodArray<z.ZodString>;
    type: z.ZodString;
    updatedAt: z.ZodISODateTime;
    version: z.ZodNumber;
}, z.core.$strip>;
declare const stepSchema: z.ZodObject<{
    commands: z.ZodArray<z.ZodString>;
    text: z.ZodString;
    warns: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const trialSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare function confidenceIn(evidence: Evidence, here?: Surroundings): number;
declare function createMemory(options?: MemoryOptions & {
    onWarning?(warning: WarningEvent): void;
}): RecordMemory;
declare function digest(...parts: (string | undefined)[]): string;
declare function hasStoppedWorking(evidence: Evidence, here?: Surroundings): boolean;
declare function jsonlStore(dir: string): Required<Store>;
declare function memoryStore(): Required<Store>;
declare function mergeLists<T>(base: T[], mine: T[], theirs: T[], keyOf: (item: T) => string): T[] | undefined;
declare function noEvidence(): Evidence;
declare function openRecords(options: MemoryOptions & {
    onWarning(warning: WarningEvent): void;
}, learner: Learner): Records;
declare function outranks(a: Outcome["source"], b: Outcome["source"]): boolean;
declare function runsIn({ successes, failures, unknown }: Omit<Evidence, "recent">): number;
declare function transact<T>(documents: Documents, change: (transaction: Transaction) => Promise<T>): Promise<T>;
declare function withTrial(evidence: Evidence, trial: Trial): {
    displaced?: Trial;
    evidence: Evidence;
};
declare function withoutTrial(evidence: Evidence, trial: Pick<Trial, "episode" | "ok">): Evidence;
interface Appraisal {
    confidence: number;
    standing: Standing;
}
interface Commit {
    readonly now: string;
    readonly transaction: Transaction;
    get(id: string): Promise<MemoryRecord | undefined>;
    currentId(id: string): Promise<string>;
    isForgotten(id: string): Promise<boolean>;
    knownLesson(draft: LessonDraft, run: Pick<Run, "host" | "labels" | "pass" | "task">): Promise<Lesson | undefined>;
    prefetch(run: Pick<Run, "labels" | "task">, findings: RecordFinding[]): Promise<void>;
    learn(run: Run, findings: RecordFinding[]): Promise<Learned>;
    addTrials(run: CountedRun): Promise<void>;
    removeTrials(run: CountedRun): Promise<void>;
    dropUnsupported(run: CountedRun, heir?: string): Promise<void>;
    updateSkill(lessonId: string, newName?: string): Promise<RecordChange | undefined>;
    propose(proposal: Proposal): Promise<boolean>;
    import(line: RecordLine, ids: Map<string, string>, addOnly?: boolean): Promise<"kept" | boolean>;
}
interface CountedRun extends Pick<Trial, "at" | "efficiency" | "labels" | "order"> {
    id: string;
    learnedAt: string;
    outcome: Pick<Trial, "source">;
    trials: RecordTrial[];
}
interface Curation {
    list(query?: RecordFilter & {
        search?: string;
    } & PageQuery): Promise<Page<RecordView>>;
    search(query: RecordFilter & {
        limit?: number;
        text: string;
    }): Promise<RecordView[]>;
    get(id: string): Promise<RecordView | undefined>;
    add(record: NewRecord, options?: {
        by?: "import" | "person";
        replace?: boolean;
    }): Promise<RecordView>;
    edit(id: string, patch: RecordPatch, options?: {
        version?: number;
    }): Promise<RecordView>;
    syncRunbooks(sync: RunbookSync): Promise<RunbookChanges>;
    pin(id: string, pinned?: boolean): Promise<RecordView>;
    forget(id: string): Promise<Forgetting>;
    previewForget(id: string): Promise<Forgetting>;
    isForgotten(id: string): Promise<boolean>;
    history(id: string): Promise<Revision[]>;
    rollback(id: string, version?: number, options?: {
        from?: number;
    }): Promise<RecordView>;
    proposals(): Promise<Proposal[]>;
    review(proposalId: string, decision: "approve" | "reject"): Promise<void>;
}
interface Embeddings {
    space: string;
    vectors: Map<string, Float32Array>;
    failed?: true;
}
interface Extras {
    principles?: string[];
    notes?: string[];
}
interface Forgetting {
    records: RecordName[];
    episodes: string[];
    hosts: RecordName[];
    alsoIn: {
        episodes: string[];
        records: RecordName[];
    };
}
interface HostObservation {
    os?: string;
    packageManager?: string;
    init?: string;
    programs: Omit<Host["programs"][number], "at">[];
    notes?: {
        text: string;
        topic: string;
    }[];
}
interface Learned {
    changes: RecordChange[];
    trials: RecordTrial[];
    lesson?: string;
    forgotten: boolean;
}
interface Learner {
    typeOf(query: string, commands: string[]): Promise<string | undefined>;
    approve(commit: Commit, proposal: Exclude<Proposal, ProposedChange>): Promise<void>;
    runsOf(storage: ScopeStorage, record: MemoryRecord, holdsText: (texts: string[]) => boolean): Promise<{
        erased: string[];
        kept: string[];
    }>;
    erase(storage: ScopeStorage, record: Pick<MemoryRecord, "id" | "kind">): Promise<void>;
    upgrade(storage: ScopeStorage): Promise<void>;
    countedRuns(documents: Documents): AsyncIterable<CountedRun>;
}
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
    labels?: number;
    confidence: number;
    standing: Standing;
}
interface MemoryOptions {
    store?: Store;
    scope?: string;
    embedder?: Embedder;
    rank?: Ranker;
    limits?: Partial<RecallLimits>;
    redact?(text: string): string;
    now?(): number;
}
interface Page<T> {
    items: T[];
    next?: string;
}
interface PageQuery {
    after?: string;
    limit?: number;
}
interface RecallLimits {
    lessons: number;
    facts: number;
    skills: number;
    runbooks: number;
    preferences: number;
    rules: number;
    deadEnds: number;
    tokens: number;
}
interface Recalled {
    allows(action: string): boolean;
    render(options?: Extras & {
        refusalsOnly?: boolean;
    }): Recall;
}
interface RecordFilter {
    kind?: RecordKind;
    type?: string;
    pinned?: boolean;
    host?: string;
    labels?: Labels;
}
interface RecordMemory extends Curation {
    put(draft: RecordDraft): Promise<RecordView>;
    delete(id: string): Promise<void>;
    recall(request: RecallRequest): Promise<Recall>;
}
interface RecordTrial {
    record: string;
    fix?: string;
    host?: string;
    values?: string;
    ok: boolean | null;
}
interface Records extends ScopeStorage {
    curation: Curation;
    find(request: RecallRequest, type?: string): Promise<Recalled>;
    nearestLessons(task: string, limit: number): Promise<Lesson[]>;
    ruledOut(call: PlannedCall): Promise<RuledOut[]>;
    rulesAt(request: RecallRequest): Promise<Rule[]>;
    planLesson(request: PlanRequest): Promise<LessonPlan>;
    embed(texts: string[], signal?: AbortSignal): Promise<Embeddings | undefined>;
    begin(): Transaction;
    counts(): Promise<{
        embeddings?: {
            space: string;
            stale: number;
        };
        proposals: number;
        records: Record<RecordKind, number>;
    }>;
    export(): AsyncIterable<RecordLine>;
    prepareImport(line: RecordLine): {
        line: RecordLine;
        texts: string[];
    };
    reembed(options?: ReembedOptions): Promise<{
        embedded: number;
    }>;
    cleanUp(): Promise<number>;
    reset(first: string): Promise<void>;
}
interface ReembedOptions {
    signal?: AbortSignal;
    onProgress?(done: number, total: number): void;
}
interface Revision {
    version: number;
    at: string;
    by: Author;
    record: MemoryRecord;
}
interface Run {
    id: string;
    at: string;
    task: string;
    type: string;
    host?: string;
    labels?: Labels;
    errors: string[];
    pass?: number;
}
interface RunbookChanges extends Record<"added" | "kept" | "moved" | "removed" | "updated", Pick<Runbook, "file" | "id" | "title">[]> {
    unchanged: number;
    forgotten: number;
    differing?: number;
}
interface RunbookFinding {
    kind: "commands";
    ran: string[];
    lasted: string[];
    ok: boolean | null;
    shown: string[];
}
interface RunbookSync {
    runbooks: (RunbookDraft & Pick<Runbook, "file">)[];
    root?: string;
    isVacated?(file: string): Promise<boolean> | boolean;
    restore?: boolean;
    addOnly?: boolean;
    signal?: AbortSignal;
}
interface ScopeStorage {
    documents: Documents;
    commit<T>(change: (commit: Commit) => Promise<T>, embeddings?: Embeddings): Promise<T>;
}
interface Slot {
    name: string;
    value?: string;
    varies?: "date" | "id" | "number" | "process id" | "temporary name";
    expected?: boolean;
    look?: string;
}
interface Surroundings {
    host?: string;
    labels?: Labels;
    sketch?: string[];
}
type Author = "import" | "learner" | "person";
type DeadEnd = z.infer<typeof deadEndsSchema>[number];
type Draft<R> = R extends MemoryRecord ? Pick<R, "kind"> & Partial<R> : never;
type Evidence = z.infer<typeof evidenceSchema>;
type Fact = z.infer<typeof factSchema>;
type FactFinding = Pick<Fact, "host" | "kind" | "repo" | "source" | "text" | "user"> & Partial<Statement>;
type Host = z.infer<typeof hostSchema>;
type HostFinding = NewHost & {
    seen: HostObservation;
};
type Indexing = Partial<Pick<Doc, "tags" | "terms" | "vector">>;
type Lesson = z.infer<typeof lessonSchema>;
type LessonDraft = Pick<Lesson, "private" | "slots" | Exclude<keyof typeof LESSON_FIELDS, "host" | "labels" | "tasks" | "type">>;
type LessonFinding = {
    byRules?: string[];
    host?: string;
    kind: "lesson";
    lesson: LessonDraft;
    ok: boolean | null;
    repeats?: string;
} | {
    commands: string[];
    host?: string;
    kind: "blame";
    slots?: Lesson["slots"];
} | {
    commands: string[];
    kind: "cleared-warning";
} | {
    fix?: string;
    host?: string;
    kind: "trial";
    ok: boolean | null;
    recordId: string;
    values?: string[];
} | {
    kind: "overruled";
    recordId: string;
};
type LessonPatch = z.infer<typeof lessonPatch>;
type MemoryRecord = z.infer<typeof recordSchema>;
type NewFact = Pick<Fact, "host" | "kind" | "repo" | "text" | "user"> & Partial<Statement & Pick<Fact, "confirmedAt" | "source">>;
type NewHost = Pick<Host, "kind" | "name">;
type NewLesson = Pick<Lesson, "host" | "kind" | "labels" | "private" | "tasks"> & LessonPatch;
type NewPreference = Pick<Preference, "host" | "kind" | "labels" | "repo"> & PreferencePatch & {
    command?: string;
};
type NewRecord = NewFact | NewHost | NewLesson | NewPreference | NewSkill;
type NewSkill = Pick<Skill, "description" | "frontMatter" | "kind" | "name"> & SkillPatch;
type OnOpen = (documents: Documents, oldestFormat: number) => Promise<void>;
type Preference = z.infer<typeof preferenceSchema>;
type PreferenceFinding = Pick<Preference, "command" | "host" | "kind" | "labels" | "reason" | "repo" | "rule"> & Partial<Pick<Preference, "tasks">> & {
    replaces?: string;
};
type PreferencePatch = z.infer<typeof preferencePatch>;
type Proposal = {
    createdAt: string;
    id: string;
    reason: string;
    reasonCodes?: Reason[];
} & ({
    before: RecordPatch;
    kind: "change";
    outdated?: boolean;
    patch: RecordPatch;
    recordId: string;
} | {
    kind: "anti-pattern" | "principle";
    taskType?: string;
    text: string;
});
type ProposedChange = Extract<Proposal, {
    kind: "change";
}>;
type Ranker = (match: Match) => number;
type RecordDraft = Draft<MemoryRecord>;
type RecordFinding = FactFinding | HostFinding | LessonFinding | PreferenceFinding | RunbookFinding;
type RecordKind = MemoryRecord["kind"];
type RecordLine = z.output<typeof recordLineSchema>;
type RecordName = Pick<RecordView, "id" | "kind" | "title">;
type RecordPatch = z.infer<typeof recordPatchSchema>;
type RecordView = MemoryRecord & Appraisal & {
    title: string;
};
type Rule = Preference & {
    rule: string;
};
type Runbook = z.infer<typeof runbookSchema>;
type RunbookDraft = z.infer<typeof runbookDraftSchema>;
type RunbookSection = z.infer<typeof sectionSchema>;
type RunbookStep = z.infer<typeof stepSchema>;
type Sift = (doc: Doc) => Promise<"drop" | "keep" | "stop">;
type Skill = z.infer<typeof skillSchema>;
type SkillPatch = z.infer<typeof skillPatch>;
type Standing = "active" | "avoid" | "stale" | "unproven";
type Statement = Pick<Fact, "attribute" | "subject" | "value">;
type Trial = z.infer<typeof trialSchema>;
export {
    Commit,
    CountedRun,
    Curation,
    DeadEnd,
    Documents,
    Evidence,
    Fact,
    Forgetting,
    Host,
    HostObservation,
    Learner,
    Lesson,
    LessonDraft,
    Match,
    MemoryOptions,
    MemoryRecord,
    NewRecord,
    OverwriteError,
    Page,
    PageQuery,
    Preference,
    Proposal,
    RECORD_KINDS,
    Ranker,
    RecallLimits,
    RecordDraft,
    RecordFilter,
    RecordFinding,
    RecordKind,
    RecordLine,
    RecordMemory,
    RecordName,
    RecordPatch,
    RecordView,
    Records,
    Revision,
    Rule,
    Runbook,
    RunbookChanges,
    RunbookDraft,
    RunbookSection,
    RunbookStep,
    RunbookSync,
    ScopeStorage,
    Skill,
    Slot,
    Standing,
    Statement,
    Surroundings,
    Transaction,
    Trial,
    confidenceIn,
    createMemory,
    createRedactor,
    digest,
    hasStoppedWorking,
    hostId,
    jsonlStore,
    memoryStore,
    mergeLists,
    noEvidence,
    openRecords,
    outranks,
    patchSchemas,
    proposalIdFor,
    rank,
    recordLineSchema,
    recordPatchSchema,
    recordSchema,
    redact,
    runsIn,
    transact,
    withTrial,
    withoutTrial,
};
