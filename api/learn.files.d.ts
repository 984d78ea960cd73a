import { Episode, EpisodeInput, Json, LearningEvent, Memory, Outcome, Receipt, RecordChange, Usage } from "@evolver/core";
import { DeadEnd, Fact, Lesson, MemoryRecord, Preference, RecordKind, Skill } from "@evolver/memory";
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
type Source = string | AsyncIterable<Uint8Array | string>;
interface Problem {
    file: string;
    line?: number;
    field?: string;
    message: string;
}
interface Progress {
    file: string;
    bytes: number;
    totalBytes?: number;
    episodes: number;
}
interface ReadOptions {
    signal?: AbortSignal;
    onProgress?(progress: Progress): void;
    unfinished?: boolean;
}
type Reading = {
    episode: EpisodeInput;
} | {
    problem: Problem;
};
interface LearnOptions extends ReadOptions {
    onProblem?(problem: Problem): void;
}
interface LearnReport {
    files: number;
    recorded: number;
    duplicates: number;
    unfinished: number;
    problems: number;
}
interface ImportOptions {
    signal?: AbortSignal;
    onProblem?(problem: Problem): void;
}
interface PathReport extends ImportReport {
    formats: ("export" | "episodes" | "mirror" | "skill" | "soul" | "aiops")[];
    problems: number;
}
interface MirrorReport {
    written: number;
    unchanged: number;
    removed: number;
    kept: string[];
}
declare function readEpisodes(source: Source, options?: ReadOptions): AsyncGenerator<Reading>;
declare function learnFiles(evolver: Evolver, sources: Source[], options?: LearnOptions): Promise<LearnReport>;
declare function importPath(evolver: Evolver, source: Source, options?: ImportOptions): Promise<PathReport>;
declare const FILE_LIMITS: {
    readonly valueBytes: number;
    readonly nesting: 128;
    readonly markdownBytes: number;
    readonly frontMatterBytes: number;
    readonly badLinesInARow: 1000;
};
declare function renderSkill(skill: Skill): string;
declare function renderSoul(soul: Soul): string;
declare function parseSoul(markdown: string): Partial<Creed>;
declare function writeMirror(evolver: Evolver, dir: string): Promise<MirrorReport>;
declare function exportSkills(evolver: Evolver, dir: string): Promise<MirrorReport>;
declare function formatProblem({ file, line, field, message }: Problem): string;
declare function exportFile(evolver: Evolver, path: string): Promise<{
    lines: number;
}>;
export {
    FILE_LIMITS,
    ImportOptions,
    LearnOptions,
    LearnReport,
    MirrorReport,
    PathReport,
    Problem,
    Progress,
    ReadOptions,
    Reading,
    Source,
    exportFile,
    exportSkills,
    formatProblem,
    importPath,
    learnFiles,
    parseSoul,
    readEpisodes,
    renderSkill,
    renderSoul,
    writeMirror,
};
