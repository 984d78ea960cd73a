import type { EpisodeInput, Labels } from "@evolver/core";
import type { RunbookChanges } from "@evolver/memory";
import type { ImportReport } from "../api/evolver.ts";

/** A file, a folder, "-" for standard input, or a stream. */
export type Source = string | AsyncIterable<Uint8Array | string>;

/** Something in a file that could not be used. The rest of the file is still read. */
export interface Problem {
  file: string;
  line?: number;
  field?: string;
  message: string;
}

export interface Progress {
  /** The file that is being read. */
  file: string;
  /** Read so far, of all sources. */
  bytes: number;
  /** Absent when a source is a stream. */
  totalBytes?: number;
  episodes: number;
}

export interface ReadOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /**
   * Whether to take a transcript's last task although it has not ended. By default it is taken from a file that has
   * not changed for an hour, and otherwise left for a later reading.
   */
  unfinished?: boolean;
  /** The host of the episodes that name none. */
  host?: string;
  /** Labels for the episodes that lack them. A `repo` here replaces the one that a transcript's folder gives. */
  labels?: Labels;
}

export type Reading = { episode: EpisodeInput } | { problem: Problem };

export interface LearnOptions extends ReadOptions {
  onProblem?(problem: Problem): void;
}

export interface LearnReport {
  files: number;
  /** Episodes that were new. */
  recorded: number;
  /** Episodes that were known already. */
  duplicates: number;
  /** Tasks that have not ended, and were left for a later reading. */
  unfinished: number;
  /** The `.json` files of a folder that are in no known format, and lay beside files that are. */
  ignored: number;
  problems: number;
}

export interface ImportOptions {
  /**
   * Lets a file that was not written from this memory, such as another's `SKILL.md`, overwrite what the memory says.
   * By default that is a problem, and the record stays. It also brings back runbooks that were forgotten. It has no
   * effect on an export.
   */
  replace?: boolean;
  /** Overwrites and removes nothing, whatever the file. What it says otherwise is counted as `kept`, not as a problem. */
  addOnly?: boolean;
  /** For a stream, the name of its file. It tells a `SKILL.md` from a runbook, and titles a page that has no heading. */
  name?: string;
  signal?: AbortSignal;
  onProblem?(problem: Problem): void;
}

export interface PathReport extends ImportReport {
  /** What was recognised. */
  formats: ("export" | "episodes" | "mirror" | "skill" | "runbook" | "soul" | "aiops")[];
  /** What became of the runbooks, if the path holds or held any. They count in `records` and `skipped` too. */
  runbooks?: RunbookChanges;
  /** The files beside runbooks that were passed over, such as indexes and templates. */
  leftOut?: string[];
  problems: number;
}

export interface MirrorReport {
  written: number;
  unchanged: number;
  /** Files of forgotten records. */
  removed: number;
  /** Files that were left as they are, since they hold edits or records that have not been imported. */
  kept: string[];
}
