import { Classifier, Episode, EpisodeInput, Json, LearningEvent, Llm, LlmReply, LlmRequest, Memory, Outcome, Receipt, RecordChange, Usage, WarningEvent } from "@evolver/core";
import { DeadEnd, Fact, Host, Lesson, MemoryOptions, MemoryRecord, Preference, RecordKind, Skill } from "@evolver/memory";
interface Counts {
    successes: number;
    failures: number;
    unknown: number;
}
interface Totals extends Counts {
    runs: number;
    successRate: null | number;
    steps: number;
    tokens: number;
    runsWithTokens: number;
    learningTokens: number;
}
interface Holdout {
    shown: Totals;
    withheld: Totals;
    difference: null | {
        high: number;
        low: number;
        value: number;
    };
    needed: number;
}
interface Stats {
    scope: string;
    episodes: {
        learned: number;
        pending: number;
        setAside: number;
    };
    records: Record<RecordKind, number>;
    proposals: number;
    totals: Totals;
    byType: Record<string, Totals>;
    byChannel: Record<string, Totals>;
    holdout?: Holdout;
    embeddings?: {
        space: string;
        stale: number;
    };
}
interface Dashboard {
    stats: Stats;
    series: (Totals & {
        channel: string;
        day: string;
        type: string;
    })[];
    jobs: {
        dueAt?: string;
        dueAtRuns?: number;
        lastRunAt?: string;
        name: string;
    }[];
}
interface Option extends Counts {
    action: string;
    confidence: number;
    channels: Record<string, Counts>;
    lastAt: string;
}
interface Decision {
    situation: string;
    options: Option[];
    recommendation?: Option;
}
interface ToolRate {
    name: string;
    kind: "program" | "tool";
    successes: number;
    failures: number;
    successRate: number;
    lastAt: string;
}
interface Pattern {
    situation: string;
    action: string;
    channels: string[];
    coverage: number;
}
interface EvoMap {
    decision(situation: string): Promise<Decision>;
    recommend(task: string): Promise<Decision>;
    all(query?: {
        options?: number;
    }): Promise<Decision[]>;
    tools(): Promise<ToolRate[]>;
    patterns(): Promise<Pattern[]>;
}
interface Soul extends Creed {
    version: number;
    updatedAt?: string;
    proficiency: ToolRate[];
    recentLessons: RecordView[];
    totals: Totals;
    byChannel: Record<string, Totals>;
}
interface Reflection {
    proposals: Proposal[];
    patterns: Pattern[];
}
type RecordView = MemoryRecord & {
    confidence: number;
    standing: "active" | "avoid" | "stale" | "unproven";
    title: string;
};
interface Page<T> {
    items: T[];
    next?: string;
}
type NewRecord = ({
    command: string;
    kind: "preference";
} & Partial<Pick<Preference, "host" | "reason" | "tasks">>) | ({
    description: string;
    kind: "skill";
    name: string;
} & Partial<Pick<Skill, "avoid" | "checks" | "commands" | "errors" | "frontMatter" | "instructions" | "tasks" | "type">>) | ({
    kind: "fact";
    text: string;
} & Partial<Pick<Fact, "attribute" | "confirmedAt" | "host" | "source" | "subject" | "value">>) | ({
    kind: "lesson";
    tasks: string[];
} & Partial<Pick<Lesson, "avoid" | "checks" | "commands" | "errors" | "lookups" | "note" | "type">>) | {
    kind: "host";
    name: string;
};
interface RecordPatch {
    type?: string;
    tasks?: string[];
    errors?: string[];
    lookups?: string[];
    commands?: string[];
    checks?: string[];
    avoid?: DeadEnd[];
    note?: string;
    text?: string;
    value?: string;
    description?: string;
    instructions?: string;
    reason?: string;
}
interface Revision {
    version: number;
    at: string;
    by: "import" | "learner" | "person";
    record: MemoryRecord;
}
type Proposal = {
    createdAt: string;
    id: string;
    reason: string;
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
type RecordName = Pick<RecordView, "id" | "kind" | "title">;
interface Forgetting {
    records: RecordName[];
    episodes: string[];
    hosts: RecordName[];
    alsoIn: {
        episodes: string[];
        records: RecordName[];
    };
}
interface Curation {
    list(query?: {
        after?: string;
        kind?: RecordKind;
        limit?: number;
        pinned?: boolean;
        type?: string;
    }): Promise<Page<RecordView>>;
    search(query: {
        kind?: RecordKind;
        limit?: number;
        text: string;
        type?: string;
    }): Promise<RecordView[]>;
    get(id: string): Promise<RecordView | undefined>;
    add(record: NewRecord, options?: {
        by?: "import" | "person";
        replace?: boolean;
    }): Promise<RecordView>;
    edit(id: string, patch: RecordPatch, options?: {
        version?: number;
    }): Promise<RecordView>;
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
interface EpisodeView {
    id: string;
    at: string;
    state: "learned" | "pending" | "set-aside";
    episode?: Episode;
    outcome: Outcome;
    type?: string;
    learned?: {
        changes: RecordChange[];
        summary: string;
        usage: Usage;
    };
    error?: string;
}
interface Episodes {
    get(id: string): Promise<EpisodeView | undefined>;
    list(query?: {
        after?: string;
        limit?: number;
        state?: EpisodeView["state"];
    }): Promise<Page<EpisodeView>>;
    retry(): Promise<number>;
}
interface Principle {
    text: string;
    taskType?: string;
    channel?: string;
}
interface Creed {
    identity: string;
    principles: Principle[];
    antiPatterns: Principle[];
}
interface SoulKeeper {
    get(): Promise<Soul>;
    edit(patch: Partial<Creed>, options?: {
        version?: number;
    }): Promise<Soul>;
}
interface ImportReport {
    records: number;
    episodes: number;
    skipped: number;
}
interface Evolver extends Memory {
    readonly scope: string;
    recordAll(episodes: EpisodeInput[]): Promise<Receipt[]>;
    drain(options?: {
        signal?: AbortSignal;
    }): Promise<void>;
    work(options: {
        pollMs?: number;
        signal: AbortSignal;
    }): Promise<void>;
    runJobs(): Promise<string[]>;
    feedback(episodeId: string, outcome: Pick<Outcome, "status"> & Partial<Outcome>): Promise<{
        changed: boolean;
        episode: EpisodeView;
    }>;
    readonly memory: Curation;
    readonly episodes: Episodes;
    readonly evomap: EvoMap;
    readonly soul: SoulKeeper;
    stats(): Promise<Stats>;
    dashboard(options?: {
        days?: number;
    }): Promise<Dashboard>;
    reflect(): Promise<Reflection>;
    reembed(options?: {
        onProgress?(done: number, total: number): void;
        signal?: AbortSignal;
    }): Promise<{
        embedded: number;
    }>;
    export(): AsyncIterable<Json>;
    import(lines: AsyncIterable<unknown> | Iterable<unknown>): Promise<ImportReport>;
    reset(): Promise<void>;
    on(listener: (event: LearningEvent) => void): () => void;
    close(): Promise<void>;
}
interface Move {
    command: string;
    step: string;
    key: string;
    action: string;
    tool: string;
    programs: string[];
    effect: "change" | "look";
    ok: boolean;
    output: string;
    errors: string[];
    host?: string;
    folder?: string;
    unfit: boolean;
}
interface Anatomy {
    lookups: Move[];
    fix: Move[];
    checks: Move[];
    deadEnds: DeadEnd[];
    abandoned: Move[][];
    errors: string[];
    volatile: Lesson["volatile"];
}
type LessonDraft = Pick<Lesson, "avoid" | "checks" | "commands" | "errors" | "lookups" | "note" | "volatile">;
interface HostSighting {
    os?: string;
    packageManager?: string;
    init?: string;
    programs: Omit<Host["programs"][number], "at">[];
}
type Finding = ({
    kind: "fact";
} & Pick<Fact, "source" | "text"> & Partial<Pick<Fact, "attribute" | "host" | "subject" | "value">>) | {
    action: string;
    changes: boolean;
    kind: "edge";
    ok: boolean | null;
    situation: string;
} | {
    command: string;
    host?: string;
    kind: "preference";
    reason: string;
} | {
    commands: string[];
    host?: string;
    kind: "blame";
} | {
    commands: string[];
    kind: "acquittal";
} | {
    host?: string;
    kind: "lesson";
    lesson: LessonDraft;
    ok: boolean | null;
} | {
    kind: "host";
    name: string;
    seen: HostSighting;
} | {
    kind: "skill";
} | {
    kind: "trial";
    ok: boolean | null;
    recordId: string;
} | {
    kind: "use";
    name: string;
    of: "program" | "tool";
    ok: boolean;
};
interface Study {
    episode: Episode;
    outcome: Outcome;
    moves: Move[];
    type: string;
    anatomy?: Anatomy;
    efficiency?: number;
    repeat: boolean;
    note?: string;
    wordings: string[];
    summary?: string;
    findings: Finding[];
}
interface StageContext {
    classifier: Classifier;
    ask(request: () => LlmRequest): Promise<LlmReply | undefined>;
    record(id: string): Promise<MemoryRecord | undefined>;
    warn(warning: WarningEvent): void;
    signal: AbortSignal;
}
interface Stage {
    name: string;
    run(study: Readonly<Study>, context: StageContext): Partial<Study> | Promise<Partial<Study> | undefined> | undefined;
}
interface EvolverOptions extends MemoryOptions {
    llm?: Llm;
    modelTimeoutMs?: number;
    dailyTokens?: number;
    classifier?: Classifier;
    stages?: readonly Stage[];
    holdout?: number;
    background?: boolean;
    keepEpisodesDays?: number;
    leaseMs?: number;
    random?(): number;
    onEvent?(event: LearningEvent): void;
}
declare function createEvolver(options?: EvolverOptions): Evolver;
declare const fullStages: readonly Stage[];
declare const lightStages: readonly Stage[];
export {
    Anatomy,
    Counts,
    Creed,
    Curation,
    Dashboard,
    Decision,
    EpisodeView,
    Episodes,
    EvoMap,
    Evolver,
    EvolverOptions,
    Finding,
    Forgetting,
    Holdout,
    HostSighting,
    ImportReport,
    LessonDraft,
    Move,
    NewRecord,
    Option,
    Page,
    Pattern,
    Principle,
    Proposal,
    RecordName,
    RecordPatch,
    RecordView,
    Reflection,
    Revision,
    Soul,
    SoulKeeper,
    Stage,
    StageContext,
    Stats,
    Study,
    ToolRate,
    Totals,
    createEvolver,
    fullStages,
    lightStages,
};
