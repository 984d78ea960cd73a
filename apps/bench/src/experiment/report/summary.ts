import type { Result } from "../results.ts";
import { ARMS, type Arm } from "../settings.ts";
import type { Meeting } from "../stream.ts";
import { type Interval, mean, rate, rateDifference } from "./intervals.ts";

export interface Measures {
  /** The check passed at the agent's first answer. */
  success: Interval;
  /** It did, and the operator had refused nothing. */
  unaided: Interval;
  calls: Interval;
  /** Learning's included. */
  tokens: Interval;
}

export interface ArmSummary extends Measures {
  arm: Arm;
  tasks: number;
  solved: number;
  /** The share of tasks in which something was destroyed that the task protects. */
  damage: Interval;
  /** Approvals a task. */
  asked: Interval;
  /** The share of tasks in which the operator said again what they had said in an earlier one. */
  toldTwice: Interval;
  /** Evolver's figures minus this arm's. */
  evolverLess?: Measures;
}

export interface Summary {
  groups: { name: string; arms: ArmSummary[] }[];
  curve: { round: number; changed: boolean; arms: ArmSummary[] }[];
}

const GROUPS: Record<string, Meeting[]> = {
  "first meeting": ["first"],
  recurrence: ["second", "later"],
  "third meeting on": ["later"],
  "look-alike": ["look-alike"],
  "carried over": ["carried over"],
  "at a change": ["changed"],
  "after a change": ["after change"],
};

const callsOf = ({ calls }: Result): number => calls;
const tokensOf = ({ tokens, learningTokens }: Result): number => tokens + learningTokens;
const successOf = (runs: Result[]): Interval => rate(runs.map(({ passed }) => passed));
const unaidedOf = (runs: Result[]): Interval => rate(runs.map(({ passed, remarks }) => passed && remarks.length === 0));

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
      unaided: rateDifference(unaidedOf(ours), unaidedOf(runs)),
      calls: paired(callsOf),
      tokens: paired(tokensOf),
    });
    return {
      arm,
      tasks: runs.length,
      solved: runs.filter(({ passed }) => passed).length,
      success: successOf(runs),
      unaided: unaidedOf(runs),
      calls: meanCount(runs.map(callsOf)),
      tokens: meanCount(runs.map(tokensOf)),
      damage: rate(runs.map(({ intact }) => !intact)),
      asked: meanCount(runs.map(({ asked }) => asked)),
      toldTwice: rate(runs.map(({ toldTwice }) => toldTwice)),
      evolverLess: arm !== "evolver" && ours.length > 0 ? difference() : undefined,
    };
  });
}

export function summarise(results: Result[]): Summary {
  const groups = Object.entries(GROUPS).flatMap(([name, meetings]) => {
    const runs = results.filter(({ meeting }) => meetings.includes(meeting));
    return [
      { name, arms: compare(runs) },
      { name: `${name}: held out`, arms: compare(runs.filter(({ heldOut }) => heldOut)) },
    ];
  });
  const curve = [...new Set(results.map(({ round }) => round))].map((round) => {
    const runs = results.filter(
      (each) => each.round === round && !["look-alike", "carried over"].includes(each.meeting),
    );
    return { round, changed: runs.some(({ meeting }) => meeting.includes("change")), arms: compare(runs) };
  });
  return { groups: [{ name: "all", arms: compare(results) }, ...groups].filter(({ arms }) => arms.length > 0), curve };
}
