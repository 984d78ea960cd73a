import { Episode, EpisodeInput, Json, LearningEvent, Memory, Outcome, Receipt, RecordChange, Usage } from "@evolver/core";
import { DeadEnd, Fact, Lesson, MemoryRecord, Preference, RecordKind, Skill } from "@evolver/memory";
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
type Source = AsyncIterable<Uint8Array | string> | string;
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
    replace?: boolean;
    signal?: AbortSignal;
    onProblem?(problem: Problem): void;
}
interface PathReport extends ImportReport {
    formats: ("aiops" | "episodes" | "export" | "mirror" | "skill" | "soul")[];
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
declare function renderSkill(skill: Skill): string;
declare function renderSoul(soul: Soul): string;
declare function parseSoul(markdown: string, present?: Soul): Partial<Creed>;
declare function writeMirror(evolver: Evolver, dir: string): Promise<MirrorReport>;
declare function exportSkills(evolver: Evolver, dir: string): Promise<MirrorReport>;
declare function formatProblem({ file, line, field, message }: Problem): string;
declare function exportFile(evolver: Evolver, path: string): Promise<{
    lines: number;
}>;
export {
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
