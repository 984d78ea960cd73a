import { Classifier, Episode, EpisodeInput, Json, LearningEvent, Llm, LlmReply, LlmRequest, Memory, Outcome, Receipt, RecordChange, Usage, WarningEvent } from "@evolver/core";
import { DeadEnd, Fact, Host, Lesson, MemoryOptions, MemoryRecord, Preference, RecordKind, Skill } from "@evolver/memory";
interface Counts {
    successes: number;
    failures: number;
    unknown: number;
}
interface Totals extends Counts {
    runs: number;
    successRate: number | null;
    steps: number;
    tokens: number;
    learningTokens: number;
}
interface Holdout {
    shown: Totals;
    withheld: Totals;
    difference: {
        value: number;
        low: number;
        high: number;
    } | null;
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
        day: string;
        type: string;
        channel: string;
    })[];
    jobs: {
        name: string;
        lastRunAt?: string;
        dueAt?: string;
        dueAtRuns?: number;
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
    kind: "tool" | "program";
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
    title: string;
    confidence: number;
    standing: "active" | "unproven" | "avoid" | "stale";
};
interface Page<T> {
    items: T[];
    next?: string;
}
type NewRecord = ({
    kind: "fact";
    text: string;
} & Partial<Pick<Fact, "subject" | "attribute" | "value" | "host" | "source" | "confirmedAt">>) | ({
    kind: "lesson";
    tasks: string[];
} & Partial<Pick<Lesson, "type" | "errors" | "lookups" | "commands" | "checks" | "avoid" | "note">>) | ({
    kind: "skill";
    name: string;
    description: string;
} & Partial<Pick<Skill, "type" | "tasks" | "errors" | "commands" | "checks" | "avoid" | "instructions" | "frontMatter">>) | ({
    kind: "preference";
    command: string;
} & Partial<Pick<Preference, "reason" | "tasks" | "host">>) | {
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
    by: "learner" | "person" | "import";
    record: MemoryRecord;
}
type Proposal = {
    id: string;
    createdAt: string;
    reason: string;
} & ({
    kind: "change";
    recordId: string;
    before: RecordPatch;
    patch: RecordPatch;
} | {
    kind: "principle" | "anti-pattern";
    text: string;
    taskType?: string;
});
interface Curation {
    list(query?: {
        kind?: RecordKind;
        type?: string;
        pinned?: boolean;
        after?: string;
        limit?: number;
    }): Promise<Page<RecordView>>;
    search(query: {
        text: string;
        kind?: RecordKind;
        type?: string;
        limit?: number;
    }): Promise<RecordView[]>;
    get(id: string): Promise<RecordView | undefined>;
    add(record: NewRecord, options?: {
        by?: "person" | "import";
    }): Promise<RecordView>;
    edit(id: string, patch: RecordPatch, options?: {
        version?: number;
    }): Promise<RecordView>;
    pin(id: string, pinned?: boolean): Promise<RecordView>;
    forget(id: string): Promise<void>;
    isForgotten(id: string): Promise<boolean>;
    history(id: string): Promise<Revision[]>;
    rollback(id: string, version?: number): Promise<RecordView>;
    proposals(): Promise<Proposal[]>;
    review(proposalId: string, decision: "approve" | "reject"): Promise<void>;
}
interface EpisodeView {
    id: string;
    at: string;
    state: "pending" | "learned" | "set-aside";
    episode?: Episode;
    outcome: Outcome;
    type?: string;
    learned?: {
        summary: string;
        changes: RecordChange[];
        usage: Usage;
    };
    error?: string;
}
interface Episodes {
    get(id: string): Promise<EpisodeView | undefined>;
    list(query?: {
        state?: EpisodeView["state"];
        after?: string;
        limit?: number;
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
    edit(patch: Partial<Creed>): Promise<Soul>;
}
interface ImportReport {
    records: number;
    episodes: number;
    skipped: number;
}
interface Waiting {
    signal?: AbortSignal;
}
interface Evolver extends Memory {
    readonly scope: string;
    recordAll(episodes: EpisodeInput[]): Promise<Receipt[]>;
    drain(options?: Waiting): Promise<void>;
    work(options: {
        signal: AbortSignal;
        pollMs?: number;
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
    reembed(options?: Waiting & {
        onProgress?(done: number, total: number): void;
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
    key: string;
    action: string;
    tool: string;
    programs: string[];
    effect: "look" | "change";
    ok: boolean;
    output: string;
    errors: string[];
    host?: string;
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
type LessonDraft = Pick<Lesson, "errors" | "lookups" | "commands" | "checks" | "avoid" | "volatile" | "note">;
interface HostSighting {
    os?: string;
    packageManager?: string;
    init?: string;
    programs: Omit<Host["programs"][number], "at">[];
}
type Finding = {
    kind: "lesson";
    lesson: LessonDraft;
    ok: boolean | null;
    host?: string;
} | {
    kind: "trial";
    recordId: string;
    ok: boolean | null;
} | {
    kind: "blame";
    commands: string[];
    host?: string;
} | {
    kind: "acquittal";
    commands: string[];
} | ({
    kind: "fact";
} & Pick<Fact, "text" | "source"> & Partial<Pick<Fact, "subject" | "attribute" | "value" | "host">>) | {
    kind: "host";
    name: string;
    seen: HostSighting;
} | {
    kind: "preference";
    command: string;
    reason: string;
    host?: string;
} | {
    kind: "edge";
    situation: string;
    action: string;
    ok: boolean | null;
    changes: boolean;
} | {
    kind: "use";
    of: "tool" | "program";
    name: string;
    ok: boolean;
} | {
    kind: "skill";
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
    run(study: Readonly<Study>, context: StageContext): Partial<Study> | undefined | Promise<Partial<Study> | undefined>;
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
    Waiting,
    createEvolver,
    fullStages,
    lightStages,
};
