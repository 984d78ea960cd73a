import type { Outcome } from "@evolver/core";
import type { EpisodeView, RecordView } from "@evolver/learn";

/** What a run taught. The server's summary of it is English, so other languages word it from the other fields. */
export interface Takeaway {
  summary: string;
  status: Outcome["status"];
  /** The commands of the run that its lesson holds as the fix. */
  fix: string[];
  /** How many commands of the run its lesson says to avoid. */
  deadEnds: number;
}

/** The run's own lesson. If the run did not fail, a blamed lesson is another one, which was tried without success. */
export function lessonIdOf({ learned, outcome }: EpisodeView): string | undefined {
  const lessons = learned?.changes.filter(({ kind }) => kind === "lesson") ?? [];
  return lessons.find(({ change }) => change !== "blamed" || outcome.status === "failure")?.id;
}

/** A lesson also holds what other runs and people added, so only the commands that this run used are counted. */
export function takeawayOf({ learned, outcome, episode }: EpisodeView, record?: RecordView): Takeaway {
  const { commands = [], avoid = [] } = record?.kind === "lesson" ? record : {};
  const wasRun = (command: string): boolean =>
    episode?.steps.some(({ input }) => String(input.command).includes(command)) ?? false;
  return {
    summary: learned?.summary ?? "",
    status: outcome.status,
    fix: commands.filter(wasRun),
    deadEnds: avoid.filter(({ command }) => wasRun(command)).length,
  };
}
