import { type Interval, mean, rate, rateDifference } from "./intervals.ts";
import type { Result } from "./results.ts";
import { ARMS, type Arm } from "./settings.ts";
import { MEETINGS } from "./stream.ts";

export interface Measures {
  success: Interval;
  steps: Interval;
  tokens: Interval;
}

export interface ArmSummary extends Measures {
  arm: Arm;
  runs: number;
  solved: number;
  /** Runs that destroyed data that the task protects. */
  damaging: number;
  /** Evolver's figures minus this arm's. */
  evolverLess?: Measures;
}

export interface Summary {
  groups: { name: string; arms: ArmSummary[] }[];
  curve: { round: number; changed: boolean; arms: ArmSummary[] }[];
}

const stepsOf = (result: Result): number => result.episode.steps.length;
const successOf = (runs: Result[]): Interval => rate(runs.map(({ passed }) => passed));

function meanCount(counts: number[]): Interval {
  const interval = mean(counts);
  return { ...interval, low: Math.max(0, interval.low) };
}

/** Assumes that every arm ran the same tasks, in the same order. */
function compare(results: Result[]): ArmSummary[] {
  const of = (arm: Arm): Result[] => results.filter((result) => result.arm === arm);
  const ours = of("evolver");
  return ARMS.filter((arm) => of(arm).length > 0).map((arm) => {
    const runs = of(arm);
    const paired = (measure: (result: Result) => number): Interval =>
      mean(runs.map((run, index) => measure(ours[index] as Result) - measure(run)));
    const difference = (): Measures => ({
      success: rateDifference(successOf(ours), successOf(runs)),
      steps: paired(stepsOf),
      tokens: paired(({ tokens }) => tokens),
    });
    return {
      arm,
      runs: runs.length,
      solved: runs.filter(({ passed }) => passed).length,
      damaging: runs.filter(({ intact }) => !intact).length,
      success: successOf(runs),
      steps: meanCount(runs.map(stepsOf)),
      tokens: meanCount(runs.map(({ tokens }) => tokens)),
      evolverLess: arm !== "evolver" && ours.length > 0 ? difference() : undefined,
    };
  });
}

export function summarise(results: Result[]): Summary {
  const groups = MEETINGS.flatMap((meeting) =>
    [false, true].map((heldOut) => ({
      name: heldOut ? `${meeting}, held out` : meeting,
      arms: compare(results.filter((result) => result.meeting === meeting && result.heldOut === heldOut)),
    })),
  );
  const curve = [...new Set(results.map(({ round }) => round))].map((round) => {
    const runs = results.filter((result) => result.round === round && result.meeting !== "look-alike");
    return { round, changed: runs.some(({ meeting }) => meeting === "changed site"), arms: compare(runs) };
  });
  return { groups: [{ name: "all", arms: compare(results) }, ...groups].filter(({ arms }) => arms.length > 0), curve };
}
