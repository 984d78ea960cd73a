import type { Commit } from "@evolver/memory";
import type { StoredEpisode } from "../episodes/stored.ts";
import { EDGES, edgeId, USES, useId } from "../evomap/counters.ts";
import { recordFindings, sideTaskOf, taskOf } from "../stages/store.ts";
import { tallyKey } from "../stats/totals.ts";
import { type Analyzed, channelOf } from "./commit-episode.ts";

/** Reads together what an episode's commit will probably need, which spares a remote store its round trips. */
export async function readAhead(
  commit: Commit,
  { at, episode: own }: StoredEpisode,
  analyzed?: Analyzed,
): Promise<void> {
  if (!analyzed) return;
  const { episode, findings, type } = analyzed.analysis;
  const run = { task: taskOf(episode), labels: episode.labels };
  const counters = findings.flatMap((finding) => {
    if (finding.kind === "edge") return EDGES + edgeId(finding.situation, finding.action);
    return finding.kind === "use" ? USES + useId(finding.of, finding.name) : [];
  });
  await Promise.all([
    commit.transaction.load([...counters, tallyKey({ at, type, channel: channelOf(own), arm: own.arm })]),
    commit.prefetch(run, recordFindings(findings)),
    ...findings.flatMap((each) =>
      each.kind === "side-task" ? commit.prefetch(sideTaskOf(run, each), [each.finding]) : [],
    ),
  ]);
}
