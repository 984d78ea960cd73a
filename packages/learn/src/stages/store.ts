import { clip, type Episode } from "@evolver/core";
import type { Commit, RecordFinding } from "@evolver/memory";
import type { Finding, Stage } from "../api/stage.ts";
import { addContribution } from "../commit/counts.ts";
import { openEdge, openUse } from "../evomap/counters.ts";
import { okOf } from "../outcome.ts";
import { hostOfTrial } from "../readers/many-hosts.ts";

const MAX_TASK = 1_000;

/** The task as a record keeps it. */
export const taskOf = ({ query }: Episode): string => clip(query, MAX_TASK);

export const recordFindings = (findings: Finding[]): RecordFinding[] =>
  findings.filter((finding) => finding.kind !== "edge" && finding.kind !== "use" && finding.kind !== "side-task");

/** Stores all the findings: it merges them into the records and the EvoMap, and counts the run. */
export const store: Stage = {
  name: "store",
  needs: [],

  /** Names the texts by which the findings will be recalled, since they must be embedded before the commit. */
  run({ episode, findings }) {
    const wordings = findings.flatMap((finding) => {
      if (finding.kind === "fact") return [finding.text];
      if (finding.kind === "preference")
        return [taskOf(episode), finding.rule ?? `${finding.command} ${finding.reason}`, ...(finding.tasks ?? [])];
      if (finding.kind === "side-task")
        return finding.finding.kind === "lesson" ? [finding.task, finding.finding.lesson.problem ?? []].flat() : [];
      return finding.kind === "lesson"
        ? [taskOf(episode), finding.lesson.problem ?? [], finding.lesson.problemZh ?? []].flat()
        : [];
    });
    return { wordings };
  },

  async write({ episode, findings, type, anatomy, outcome, pass }, writing) {
    const { commit, contribution } = writing;
    const { id, at, edges, uses } = contribution;
    const run = {
      id,
      at,
      type,
      task: taskOf(episode),
      host: hostOfTrial(episode),
      labels: episode.labels,
      pass,
      errors: anatomy?.errors ?? [],
    };
    const { trials, ...learned } = await learnAll(commit, run, findings);
    Object.assign(writing, learned);
    const result = (ok: boolean | null): { ok: boolean | null; follows: boolean } => ({
      ok,
      follows: ok === okOf(outcome),
    });
    contribution.trials = trials.map((trial) => ({ ...trial, ...result(trial.ok) }));

    // The EvoMap would go on recommending the actions of a fix that was forgotten.
    for (const finding of learned.forgotten ? [] : findings) {
      if (finding.kind === "edge") {
        const edge = await openEdge(commit.transaction, finding);
        if (!edges.some((known) => known.id === edge)) edges.push({ id: edge, ...result(finding.ok) });
      } else if (finding.kind === "use") {
        const useId = await openUse(commit.transaction, finding);
        const use = uses.find((known) => known.id === useId) ?? { id: useId, successes: 0, failures: 0 };
        if (!uses.includes(use)) uses.push(use);
        use[finding.ok ? "successes" : "failures"]++;
      }
    }
    await addContribution(commit, contribution);
  },
};

type Run = Parameters<Commit["learn"]>[0];
type Learned = Awaited<ReturnType<Commit["learn"]>>;

export function sideTaskOf(
  { labels }: Pick<Run, "labels">,
  { task, ownProjectOnly }: Extract<Finding, { kind: "side-task" }>,
): Pick<Run, "task" | "labels"> {
  return { task, labels: ownProjectOnly ? { repo: "unknown", ...labels } : labels };
}

/** A run is one trial of a record. Its first finding on the record decides, and a lesson of its own comes first. */
async function learnAll(commit: Commit, run: Run, findings: Finding[]): Promise<Learned> {
  const learnSideTasks = async (): Promise<Learned[]> => {
    const results: Learned[] = [];
    for (const side of findings.filter((each) => each.kind === "side-task")) {
      const sideRun = { ...run, ...sideTaskOf(run, side), errors: side.errors ?? [], type: "general" };
      results.push(await commit.learn(sideRun, [{ ...side.finding, host: run.host }]));
    }
    return results;
  };
  const own = await commit.learn(run, recordFindings(findings));
  const all = own.lesson ? [own, ...(await learnSideTasks())] : [...(await learnSideTasks()), own];
  const firstOfEach = <T>(items: T[], idOf: (item: T) => string): T[] =>
    items.filter((item, i) => items.findIndex((other) => idOf(other) === idOf(item)) === i);
  return {
    lesson: own.lesson,
    forgotten: all.some(({ forgotten }) => forgotten),
    changes: firstOfEach(
      all.flatMap(({ changes }) => changes),
      ({ id }) => id,
    ),
    trials: firstOfEach(
      all.flatMap(({ trials }) => trials),
      ({ record }) => record,
    ),
  };
}
