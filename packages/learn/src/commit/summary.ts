import type { RecordChange } from "@evolver/core";
import type { EpisodeAnalysis } from "../api/stage.ts";

const VERBS: Record<RecordChange["change"], string> = {
  created: "new",
  updated: "updated",
  confirmed: "confirmed",
  blamed: "weakened",
  proposed: "proposed a change to a",
};

/** One line: what the run showed, and what that changed. */
export function summarise({ summary, outcome }: EpisodeAnalysis, changes: RecordChange[]): string {
  const counts = new Map<string, number>();
  for (const { kind, change } of changes) {
    if (kind === "host" && change === "confirmed") continue;
    const verb = change === "confirmed" && kind === "lesson" && outcome.status === "unknown" ? "known" : VERBS[change];
    const phrase = `${verb} ${kind === "host" ? "host profile" : kind}`;
    counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  }
  if (counts.size === 0) return "Nothing new.";
  const listed = [...counts].map(([phrase, count]) => (count > 1 ? `${phrase} ×${count}` : phrase)).join(", ");
  return `${listed.charAt(0).toUpperCase()}${listed.slice(1)}${summary ? `: ${summary}` : ""}.`;
}
