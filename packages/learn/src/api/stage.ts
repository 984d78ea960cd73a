import type { Classifier, Episode, LlmReply, LlmRequest, Outcome, WarningEvent } from "@evolver/core";
import type { DeadEnd, Fact, Host, Lesson, MemoryRecord } from "@evolver/memory";

/** One step of a run, as learning reads it. */
export interface Move {
  /** The shell command, or for another tool its name and arguments. */
  command: string;
  /** The command as a lesson keeps it: with its folder, and with its host when the run left the host of its task. */
  step: string;
  /** Equal for rewordings of one command, but not with and without `sudo`, or in another folder. */
  key: string;
  /** Without its targets: "systemctl restart". */
  action: string;
  tool: string;
  /** Empty for a tool that is no shell. */
  programs: string[];
  effect: "look" | "change";
  ok: boolean;
  output: string;
  /** Signatures of the errors in its output. */
  errors: string[];
  /** In its one spelling. */
  host?: string;
  folder?: string;
  /** It must never be advice: it is forbidden, too long to keep, or was dictated by some output. */
  unfit: boolean;
}

/** A run, taken apart. */
export interface Anatomy {
  /** The looking that found what the fix needed. */
  lookups: Move[];
  /** What worked; in a failed run, what was last tried. */
  fix: Move[];
  checks: Move[];
  deadEnds: DeadEnd[];
  /** Groups of moves that were tried and given up. */
  abandoned: Move[][];
  /** The errors that the fix answered. */
  errors: string[];
  volatile: Lesson["volatile"];
}

export type LessonDraft = Pick<Lesson, "errors" | "lookups" | "commands" | "checks" | "avoid" | "volatile" | "note">;

export interface HostSighting {
  os?: string;
  packageManager?: string;
  init?: string;
  programs: Omit<Host["programs"][number], "at">[];
}

/** A change that a stage proposes. All of an episode's findings are applied together, once, by code. */
export type Finding =
  /** Merged into the lesson with the same fix. `ok` is null when the outcome is unknown. */
  | { kind: "lesson"; lesson: LessonDraft; ok: boolean | null; host?: string }
  /** Evidence for a lesson or skill that exists. */
  | { kind: "trial"; recordId: string; ok: boolean | null }
  /** A failure for the lesson with this fix, if one exists for a task like this. */
  | { kind: "blame"; commands: string[]; host?: string }
  /** These commands worked, so earlier warnings against them for this task are withdrawn. */
  | { kind: "acquittal"; commands: string[] }
  | ({ kind: "fact" } & Pick<Fact, "text" | "source"> & Partial<Pick<Fact, "subject" | "attribute" | "value" | "host">>)
  | { kind: "host"; name: string; seen: HostSighting }
  | { kind: "preference"; command: string; reason: string; host?: string }
  | { kind: "edge"; situation: string; action: string; ok: boolean | null; changes: boolean }
  | { kind: "use"; of: "tool" | "program"; name: string; ok: boolean }
  /** Makes or updates a skill from the episode's lesson, once enough episodes confirm it. */
  | { kind: "skill" };

/** What is known of an episode so far. Each stage sees what the earlier ones returned. */
export interface Study {
  /** Redacted. */
  episode: Episode;
  outcome: Outcome;
  moves: Move[];
  type: string;
  anatomy?: Anatomy;
  /** From 0 to 1: the share of the steps that were needed. */
  efficiency?: number;
  /** Its lesson is known already. */
  repeat: boolean;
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
   * Asks the evolver's model, at most once an episode and within its deadline and budget. Resolves to undefined
   * when there is no model, and then builds no request, or no answer, and then a warning has said why.
   */
  ask(request: () => LlmRequest): Promise<LlmReply | undefined>;
  record(id: string): Promise<MemoryRecord | undefined>;
  warn(warning: WarningEvent): void;
  signal: AbortSignal;
}

export interface Stage {
  name: string;
  /**
   * Runs with no transaction open, and may run again for the same episode. What it returns is merged into the study;
   * findings are appended. If it throws, the episode is retried, and in the end set aside.
   */
  run(study: Readonly<Study>, context: StageContext): Partial<Study> | undefined | Promise<Partial<Study> | undefined>;
}
