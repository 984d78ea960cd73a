import type { Classifier, Episode, LlmReply, LlmRequest, Outcome, RecordChange, WarningEvent } from "@evolver/core";
import type { Commit, DeadEnd, Lesson, LessonDraft, MemoryRecord, RecordFinding } from "@evolver/memory";
import type { EpisodeContribution } from "./contribution.ts";
import type { Move, Statement, StepReader } from "./reader.ts";

/** A run, taken apart. Its texts and slots mean what they do in a lesson. */
export interface RunParts
  extends Pick<Lesson, "problem" | "problemZh" | "cause" | "expect" | "checkShows" | "checkLacks" | "slots"> {
  /** All that may be advice. The other lists are chosen from these. */
  statements: Statement[];
  confirm: Statement[];
  /** Other looks that found what the fix needed. */
  lookups: Statement[];
  /** What worked, with the guards, `cd`s and variables that it needs. In a failed run, what was last tried. */
  fix: Statement[];
  checks: Statement[];
  deadEnds: DeadEnd[];
  /** Groups of changes that were tried and given up. */
  abandoned: Statement[][];
  /** The errors that the fix answered. */
  errors: string[];
  /** The lesson that the model took this run for. */
  repeats?: string;
  /** The fix that the rules chose, when the model chose another. */
  byRules?: string[];
}

/** What a run showed on its way, of a task other than its own: how the tests are run, or what mended a build. */
export interface SideTask {
  kind: "side-task";
  task: string;
  /** It holds only in the run's project, and so for no named repository if the run has none. */
  ownProjectOnly?: boolean;
  /** The errors that a blamed fix was tried against. */
  errors?: string[];
  finding: Extract<RecordFinding, { kind: "lesson" | "blame" }>;
}

/** A change that a stage proposes. All of an episode's findings are applied together, once, by code. */
export type Finding =
  | RecordFinding
  | SideTask
  | { kind: "edge"; situation: string; action: string; ok: boolean | null; changes: boolean }
  | { kind: "use"; of: "tool" | "program"; name: string; ok: boolean };

/** What is known of an episode so far. Each stage sees what the earlier ones returned. */
export interface EpisodeAnalysis {
  /** Redacted. */
  episode: Episode;
  outcome: Outcome;
  moves: Move[];
  type: string;
  anatomy?: RunParts;
  /** From 0 to 1: the share of the steps that were needed. */
  efficiency?: number;
  /** What the user said against earlier attempts at the task. `episode` then has the steps of those attempts too. */
  objections?: string[];
  /** Its lesson is known already. */
  repeat: boolean;
  /** The pass of `relearn` in which it is learned again. */
  pass?: number;
  /** A model's advice, in a sentence. */
  note?: string;
  /** Texts to embed. */
  wordings: string[];
  /** What was learned, in a line. */
  summary?: string;
  findings: Finding[];
}

export interface StageContext {
  classifier: Classifier;
  /**
   * Asks the evolver's model, at most once for all the stages of an episode, and within its deadline and budget. Resolves to undefined
   * when there is no model, without building the request. When the model fails it does too, after a warning.
   */
  ask(request: () => LlmRequest | Promise<LlmRequest>): Promise<LlmReply | undefined>;
  readers: readonly StepReader[];
  /** The lesson that this episode would repeat with such a draft. */
  knownLesson(draft: LessonDraft): Promise<Lesson | undefined>;
  /** The few lessons that are nearest to its task, and what is known of its host. */
  nearest(): Promise<{ lessons: Lesson[]; host: string }>;
  record(id: string): Promise<MemoryRecord | undefined>;
  warn(warning: WarningEvent): void;
  signal: AbortSignal;
}

/** What one stage can need of an earlier one. */
export type StageInput = "moves" | "anatomy" | "lesson";

/** The one commit in which an episode is learned. */
export interface EpisodeCommit {
  commit: Commit;
  /** What the episode adds to every count. `store` fills it in. */
  contribution: EpisodeContribution;
  /** The records that it has changed so far. Add those that you change. */
  changes: RecordChange[];
  /** The id of its lesson. */
  lesson?: string;
  /** It repeats something that was forgotten. */
  forgotten: boolean;
}

export interface Stage {
  name: string;
  /** A list in which no earlier stage provides one of these is refused. */
  needs?: StageInput[];
  /** A stage with neither `needs` nor `provides` is taken to provide anything. */
  provides?: StageInput[];
  /**
   * Runs with no transaction open, and may run again for the same episode. What it returns is merged into the analysis;
   * findings are appended. If it throws, the episode is retried, and in the end set aside.
   */
  run(
    analysis: Readonly<EpisodeAnalysis>,
    context: StageContext,
  ): Partial<EpisodeAnalysis> | undefined | Promise<Partial<EpisodeAnalysis> | undefined>;
  /** Runs inside the episode's commit, after `store` has written the findings. It is repeated after a conflict. */
  write?(analysis: Readonly<EpisodeAnalysis>, commit: EpisodeCommit): Promise<void>;
}
