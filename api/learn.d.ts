import * as z from "zod";
import { Classifier, Episode, EpisodeInput, Json, LearningEvent, Llm, LlmReply, LlmRequest, Memory, Outcome, Plugin, Receipt, RecordChange, Step, Usage, WarningEvent } from "@evolver/core";
import { Commit, Curation, Curation as Curation$1, DeadEnd, Documents, Forgetting, HostObservation, Lesson, LessonDraft, MemoryOptions, MemoryRecord, NewRecord, Page, Page as Page$1, PageQuery, Proposal, Proposal as Proposal$1, RecordFinding, RecordKind, RecordName, RecordPatch, RecordView, RecordView as RecordView$1, Records, Revision } from "@evolver/memory";
declare const QUOTE_TAG = "quote";
declare const contributionSchema: z.ZodObject<{
    arm: z.ZodOptional<z.ZodEnum<{
        shown: "shown";
        withheld: "withheld";
    }>>;
    at: z.ZodISODateTime;
    channel: z.ZodString;
    edges: z.ZodArray<z.ZodObject<{
        follows: z.ZodBoolean;
        id: z.ZodString;
        ok: z.ZodNullable<z.ZodBoolean>;
    }, z.core.$strip>>;
    efficiency: z.ZodOptional<z.ZodNumber>;
    id: z.ZodString;
    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    learnedAt: z.ZodISODateTime;
    learningTokens: z.ZodNumber;
    order: z.ZodString;
    outcome: z.ZodObject<{
        source: z.ZodEnum<{
            heuristic: "heuristic";
            model: "model";
            user: "user";
            verifier: "verifier";
        }>;
        status: z.ZodEnum<{
            failure: "failure";
            success: "success";
            unknown: "unknown";
        }>;
    }, z.core.$strip>;
    revision: z.ZodNumber;
    steps: z.ZodNumber;
    tokens: z.ZodNumber;
    trials: z.ZodArray<z.ZodObject<{
        fix: z.ZodOptional<z.ZodString>;
        follows: z.ZodBoolean;
        host: z.ZodOptional<z.ZodString>;
        ok: z.ZodNullable<z.ZodBoolean>;
        record: z.ZodString;
        values: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    type: z.ZodString;
    uses: z.ZodArray<z.ZodObject<{
        failures: z.ZodNumber;
        id: z.ZodString;
        successes: z.ZodNumber;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const fullStages: readonly Stage[];
declare const lightStages: readonly Stage[];
declare const runLogPrefix: (episodeId: string) => string;
declare function corrections(evolver: Evolver, { onKept }?: {
    onKept?(kept: Kept): void;
}): Corrections;
declare function createEvolver(options?: EvolverOptions): Evolver;
declare function takeBack(evolver: Evolver, { records, runs, saidIn }: KeptChanges): Promise<void>;
declare function withdrawSuccess(evolver: Evolver, runId: string): Promise<boolean>;
interface Call {
    step: string;
    size: number;
    isChain: boolean;
    place?: {
        folder?: string;
        host?: string;
    };
}
interface Corrections extends Plugin {
    remember(text: string, about: {
        earlier?: string[];
        hosts: string[];
        user?: string;
    }): Promise<Kept>;
}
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
interface EpisodeAnalysis {
    episode: Episode;
    outcome: Outcome;
    moves: Move[];
    type: string;
    anatomy?: RunParts;
    efficiency?: number;
    objections?: string[];
    repeat: boolean;
    pass?: number;
    note?: string;
    wordings: string[];
    summary?: string;
    findings: Finding[];
}
interface EpisodeCommit {
    commit: Commit;
    contribution: EpisodeContribution;
    changes: RecordChange[];
    lesson?: string;
    forgotten: boolean;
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
    list(query?: EpisodeFilter & PageQuery): Promise<Page$1<EpisodeView>>;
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
    readonly memory: Curation$1;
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
interface EvolverOptions extends MemoryOptions {
    llm?: Llm;
    modelTimeoutMs?: number;
    dailyTokens?: number;
    classifier?: Classifier;
    stages?: readonly Stage[];
    readers?: readonly StepReader[];
    holdout?: number;
    background?: boolean;
    keepEpisodesDays?: number;
    leaseMs?: number;
    random?(): number;
    onEvent?(event: LearningEvent): void;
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
interface ImportReport {
    records: number;
    episodes: number;
    skipped: number;
    kept?: number;
}
interface Kept {
    records: RecordView$1[];
    runs: string[];
    undo(): Promise<void>;
    changes: KeptChanges;
}
interface KeptChanges {
    records: {
        created: boolean;
        id: string;
        version: number;
    }[];
    runs: ({
        id: string;
    } & Pick<Outcome, "note" | "status">)[];
    saidIn?: string;
}
interface Move extends Required<Pick<StepReading, "action" | "command" | "effect" | "operands" | "programs" | "traits">>, Pick<StepReading, "overwrites" | "verb"> {
    step: string;
    key: string;
    tool: string;
    reader: string;
    ok: boolean;
    output: string;
    errors: string[];
    host?: string;
    folder?: string;
    unfit: boolean;
    statements?: Statement[];
}
interface Option extends Counts {
    action: string;
    confidence: number;
    channels: Record<string, Counts>;
    lastAt: string;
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
interface Reflection {
    proposals: Proposal$1[];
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
interface RunLogQuote {
    records: string[];
}
interface RunParts extends Pick<Lesson, "cause" | "checkLacks" | "checkShows" | "expect" | "problem" | "problemZh" | "slots"> {
    statements: Statement[];
    confirm: Statement[];
    lookups: Statement[];
    fix: Statement[];
    checks: Statement[];
    deadEnds: DeadEnd[];
    abandoned: Statement[][];
    errors: string[];
    repeats?: string;
    byRules?: string[];
}
interface SideTask {
    kind: "side-task";
    task: string;
    ownProjectOnly?: boolean;
    errors?: string[];
    finding: Extract<RecordFinding, {
        kind: "blame" | "lesson";
    }>;
}
interface Soul extends SoulContent {
    version: number;
    updatedAt?: string;
    proficiency: ToolRate[];
    recentLessons: RecordView$1[];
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
    lessons: RecordView$1[];
}
interface Stage {
    name: string;
    needs?: StageInput[];
    provides?: StageInput[];
    run(analysis: Readonly<EpisodeAnalysis>, context: StageContext): Partial<EpisodeAnalysis> | Promise<Partial<EpisodeAnalysis> | undefined> | undefined;
    write?(analysis: Readonly<EpisodeAnalysis>, commit: EpisodeCommit): Promise<void>;
}
interface StageContext {
    classifier: Classifier;
    ask(request: () => LlmRequest | Promise<LlmRequest>): Promise<LlmReply | undefined>;
    readers: readonly StepReader[];
    knownLesson(draft: LessonDraft): Promise<Lesson | undefined>;
    nearest(): Promise<{
        host: string;
        lessons: Lesson[];
    }>;
    record(id: string): Promise<MemoryRecord | undefined>;
    warn(warning: WarningEvent): void;
    signal: AbortSignal;
}
interface Statement extends Move, Pick<StatementReading, "joint" | "nearby"> {
    call: Call;
    chain?: number;
    judged: boolean;
}
interface StatementReading extends Omit<StepReading, "folder" | "host" | "size" | "statements"> {
    chain: number;
    joint: string;
    output: string;
    nearby: string;
    ok?: boolean;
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
interface StepReader {
    name: string;
    read(step: Step, episode: Episode): StepReading | undefined;
    describeHost?(statements: Statement[], proven: Statement[]): HostObservation;
    allowsNote?(note: string, commands: string, task: string): boolean;
}
interface StepReading {
    command: string;
    effect: "change" | "look";
    action?: string;
    verb?: string;
    operands?: string[];
    programs?: string[];
    overwrites?: string;
    traits?: Trait[];
    host?: string;
    folder?: string;
    failed?: boolean;
    unfinished?: boolean;
    statements?: StatementReading[];
    size?: number;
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
type EpisodeContribution = z.infer<typeof contributionSchema>;
type Finding = RecordFinding | SideTask | {
    action: string;
    changes: boolean;
    kind: "edge";
    ok: boolean | null;
    situation: string;
} | {
    kind: "use";
    name: string;
    of: "program" | "tool";
    ok: boolean;
};
type SourcesQuery = Pick<Pattern, "action" | "situation"> | Pick<ToolRate, "kind" | "name">;
type StageInput = "anatomy" | "lesson" | "moves";
type Trait = "activates" | "guard" | "health-probe" | "idle" | "lists-processes" | "may-be-check" | "misused" | "not-a-retry" | "on-file" | "own-tool" | "personal" | "prepares" | "probe" | "refreshes" | "sets-folder" | "sets-variable" | "setting" | "shows-file" | "stops" | "waits";
export {
    Call,
    Corrections,
    Counts,
    Curation,
    Dashboard,
    DashboardQuery,
    Decision,
    EpisodeAnalysis,
    EpisodeCommit,
    EpisodeFilter,
    EpisodeView,
    Episodes,
    EvoMap,
    Evolver,
    EvolverOptions,
    Finding,
    Forgetting,
    Holdout,
    ImportReport,
    Kept,
    KeptChanges,
    Move,
    NewRecord,
    Option,
    Page,
    Pattern,
    Period,
    Principle,
    Proposal,
    QUOTE_TAG,
    RecordName,
    RecordPatch,
    RecordView,
    Reflection,
    RelearnOptions,
    RelearnReport,
    Revision,
    RunLogQuote,
    RunParts,
    SideTask,
    Soul,
    SoulAccess,
    SoulContent,
    SoulRevision,
    Sources,
    SourcesQuery,
    Stage,
    StageContext,
    StageInput,
    Statement,
    StatementReading,
    Stats,
    StepReader,
    StepReading,
    ToolRate,
    Totals,
    Trait,
    Trend,
    corrections,
    createEvolver,
    fullStages,
    lightStages,
    runLogPrefix,
    takeBack,
    withdrawSuccess,
};
