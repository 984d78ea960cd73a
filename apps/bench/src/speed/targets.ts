import { CONTESTANTS, type ContestantName } from "./contestants/names.ts";
import type { Round, Row } from "./results.ts";

export interface Verdict {
  target: string;
  measured: number;
  met: boolean;
}

/** The targets that this run had the sizes and the contestants to judge. */
export function checkTargets(rounds: Round[]): Verdict[] {
  const at = (size: number): Round | undefined => rounds.find((round) => round.size === size);
  const figure = (size: number, name: ContestantName, field: Exclude<keyof Row, "name">): number =>
    at(size)?.rows.find((row) => row.name === name)?.[field] ?? Number.NaN;
  const ratio = (size: number, field: Exclude<keyof Row, "name">, name: ContestantName, to: ContestantName): number =>
    figure(size, name, field) / figure(size, to, field);
  const peers = (Object.keys(CONTESTANTS) as ContestantName[]).filter((name) => CONTESTANTS[name].peer);
  const cold = at(1e4)?.cold;

  const targets: [what: string, measured: number, bound: "at least" | "at most", limit: number][] = [
    [
      "10,000: recall speed / the fastest peer's",
      Math.min(...peers.map((peer) => ratio(1e4, "medianMs", peer, "sqlite"))),
      "at least",
      2,
    ],
    ["100,000: recall speed / LangGraph's", ratio(1e5, "medianMs", "langgraph", "sqlite"), "at least", 20],
    ["100,000: memory / LangGraph's", ratio(1e5, "rssMb", "sqlite", "langgraph"), "at most", 0.5],
    ["100,000: share of the exact top ten", figure(1e5, "sqlite", "topTen"), "at least", 0.95],
    ["10,000: learning speed / mem0's raw add", ratio(1e4, "addsPerSecond", "sqlite", "mem0"), "at least", 1],
    [
      "an episode's cost at 100,000 / at 10,000",
      figure(1e5, "sqlite", "addMs") / figure(1e4, "sqlite", "addMs"),
      "at most",
      2,
    ],
    ["10,000: a cold recall / importing mem0", cold ? cold.recallMs / cold.mem0ImportMs : Number.NaN, "at most", 1],
  ];
  return targets
    .filter(([, measured]) => !Number.isNaN(measured))
    .map(([what, measured, bound, limit]) => ({
      target: `${what}: ${bound} ${limit}`,
      measured,
      met: bound === "at least" ? measured >= limit : measured <= limit,
    }));
}
