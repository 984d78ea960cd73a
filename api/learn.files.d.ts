import { Curation, Documents, Page, PageQuery, Proposal, RecordKind, RecordView, Records, RunbookChanges, Skill } from "@evolver/memory";
import { Episode, EpisodeInput, Json, Labels, LearningEvent, Memory, Outcome, Receipt, RecordChange, Usage } from "@evolver/core";
declare function checkoutOf(folder: string): string | undefined;
declare function exportFile(evolver: Evolver, path: string): Promise<{
    lines: number;
}>;
declare function exportSkills(evolver: Evolver, dir: string): Promise<MirrorReport>;
declare function formatProblem({ file, line, field, message }: Problem): string;
declare function importPath(evolver: Evolver, source: Source, options?: ImportOptions): Promise<PathReport>;
declare function learnFiles(evolver: Evolver, sources: Source[], options?: LearnOptions): Promise<LearnReport>;
declare function parseSoul(markdown: string, present?: Soul): Partial<SoulContent>;
declare function readEpisodes(source: Source, options?: ReadOptions): AsyncGenerator<Reading>;
declare function renderSkill(skill: Skill): string;
declare function renderSoul(soul: Soul): string;
declare function repositoryOf(folder: string): string | undefined;
declare function writeMirror(evolver: Evolver, dir: string): Promise<MirrorReport>;
interface Counts {
    successes: number;
    failures: number;
    unknown: number;
}
interface Dashboard {
    stats: Stats;
    period: Period;
    series: (Totals & {
        channel: string;
        day: string;
        type: string;
    })[];
    trends: Trend[];
    jobs: {
        dueAt?: string;
        dueAtRuns?: number;
        lastRunAt?: string;
        name: string;
    }[];
}
interface DashboardQuery {
    days?: "all" | number;
    type?: string;
    channel?: string;
    groupBy?: "channel" | "type";
    window?: number;
}
interface Decision {
    situation: string;
    options: Option[];
    recommendation?: Option;
}
interface EpisodeFilter {
    state?: EpisodeView["state"];
    outcome?: Outcome["status"];
    host?: string;
    since?: Date | string;
    until?: Date | string;
    search?: string;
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
    list(query?: EpisodeFilter & PageQuery): Promise<Page<EpisodeView>>;
    retry(): Promise<number>;
}
interface EvoMap {
    decision(situation: string): Promise<Decision>;
    recommend(task: string): Promise<Decision>;
    all(query?: {
        options?: number;
    }): Promise<Decision[]>;
    tools(): Promise<ToolRate[]>;
    patterns(): Promise<Pattern[]>;
    sources(query: SourcesQuery): Promise<Sources>;
}
interface Evolver extends Required<Memory> {
    readonly scope: string;
    planLesson: Records["planLesson"];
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
    relearn(options?: RelearnOptions): Promise<RelearnReport>;
    readonly memory: Curation;
    readonly episodes: Episodes;
    readonly evomap: EvoMap;
    readonly soul: SoulAccess;
    stats(): Promise<Stats>;
    dashboard(query?: DashboardQuery): Promise<Dashboard>;
    reflect(): Promise<Reflection>;
    reembed: Records["reembed"];
    export(): AsyncIterable<Json>;
    import(lines: AsyncIterable<unknown> | Iterable<unknown>, options?: {
        addOnly?: boolean;
    }): Promise<ImportReport>;
    reset(): Promise<void>;
    readonly runLogs: {
        documents: Documents;
        redact(text: string): string;
    };
    on(listener: (event: LearningEvent) => void): () => void;
    close(): Promise<void>;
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
interface ImportOptions {
    replace?: boolean;
    addOnly?: boolean;
    name?: string;
    signal?: AbortSignal;
    onProblem?(problem: Problem): void;
}
interface ImportReport {
    records: number;
    episodes: number;
    skipped: number;
    kept?: number;
}
interface LearnOptions extends ReadOptions {
    onProblem?(problem: Problem): void;
}
interface LearnReport {
    files: number;
    recorded: number;
    duplicates: number;
    unfinished: number;
    ignored: number;
    problems: number;
}
interface MirrorReport {
    written: number;
    unchanged: number;
    removed: number;
    kept: string[];
}
interface Option extends Counts {
    action: string;
    confidence: number;
    channels: Record<string, Counts>;
    lastAt: string;
}
interface PathReport extends ImportReport {
    formats: ("aiops" | "episodes" | "export" | "mirror" | "runbook" | "skill" | "soul")[];
    runbooks?: RunbookChanges;
    leftOut?: string[];
    problems: number;
}
interface Pattern {
    situation: string;
    action: string;
    channels: string[];
    coverage: number;
}
interface Period extends Pick<Stats, "byChannel" | "byType" | "totals"> {
    from: string;
    to: string;
}
interface Principle {
    text: string;
    taskType?: string;
    channel?: string;
}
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
    host?: string;
    labels?: Labels;
}
interface Reflection {
    proposals: Proposal[];
    patterns: Pattern[];
}
interface RelearnOptions {
    signal?: AbortSignal;
    onProgress?(report: RelearnReport): void;
}
interface RelearnReport {
    relearned: number;
    kept: number;
    failed: number;
    resumed: boolean;
}
interface Soul extends SoulContent {
    version: number;
    updatedAt?: string;
    proficiency: ToolRate[];
    recentLessons: RecordView[];
    totals: Totals;
    byChannel: Record<string, Totals>;
}
interface SoulAccess {
    get(): Promise<Soul>;
    edit(patch: Partial<SoulContent>, options?: {
        version?: number;
    }): Promise<Soul>;
    history(): Promise<SoulRevision[]>;
    rollback(version?: number, options?: {
        from?: number;
    }): Promise<Soul>;
}
interface SoulContent {
    identity: string;
    principles: Principle[];
    antiPatterns: Principle[];
}
interface SoulRevision extends SoulContent {
    version: number;
    at?: string;
}
interface Sources {
    runs: number;
    episodes: EpisodeView[];
    lessons: RecordView[];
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
interface ToolRate {
    name: string;
    kind: "program" | "tool";
    successes: number;
    failures: number;
    successRate: number;
    lastAt: string;
}
interface Totals extends Counts {
    runs: number;
    successRate: null | number;
    steps: number;
    tokens: number;
    runsWithTokens: number;
    learningTokens: number;
}
interface Trend {
    name?: string;
    points: (Totals & {
        day: string;
    })[];
}
type Reading = {
    episode: EpisodeInput;
} | {
    problem: Problem;
};
type Source = AsyncIterable<Uint8Array | string> | string;
type SourcesQuery = Pick<Pattern, "action" | "situation"> | Pick<ToolRate, "kind" | "name">;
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
    checkoutOf,
    exportFile,
    exportSkills,
    formatProblem,
    importPath,
    learnFiles,
    parseSoul,
    readEpisodes,
    renderSkill,
    renderSoul,
    repositoryOf,
    writeMirror,
};
