import { CONTESTANTS, type ContestantName } from "./contestants/names.ts";
import type { Round, Row } from "./results.ts";

type Field = Exclude<keyof Row, "name">;

export interface Verdict {
  target: string;
  measured: number;
  met: boolean;
}

/** The targets that this run had the sizes and the contestants to judge. */
export function checkTargets(rounds: Round[]): Verdict[] {
  const at = (size: number): Round | undefined => rounds.find((round) => round.size === size);
  const figure = (size: number, name: ContestantName, field: Field): number =>
    at(size)?.rows.find((row) => row.name === name)?.[field] ?? Number.NaN;
  const ratio = (size: number, field: Field, name: ContestantName, to: ContestantName): number =>
    figure(size, name, field) / figure(size, to, field);
  const peers = (Object.keys(CONTESTANTS) as ContestantName[]).filter(
    (name) => CONTESTANTS[name].peer && name !== "orama",
  );
  const { nodeMs = Number.NaN, recallMs = 0, hookMs = 0 } = at(1e4)?.cold ?? {};
  const toWarm = (field: Field, warm: Field): number => figure(1e5, "sqlite", field) / figure(1e5, "sqlite", warm);

  const targets: [what: string, measured: number, bound: "at least" | "at most", limit: number][] = [
    [
      "10,000: recall speed / the fastest peer's, Orama apart",
      Math.min(...peers.map((peer) => ratio(1e4, "medianMs", peer, "sqlite"))),
      "at least",
      5,
    ],
    ["10,000: recall speed / Orama's", ratio(1e4, "medianMs", "orama", "sqlite"), "at least", 1],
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
    ["100,000: the first vector search / a warm one", toWarm("firstStoreMs", "medianStoreMs"), "at most", 10],
    ["100,000: the second / a warm one", toWarm("secondStoreMs", "medianStoreMs"), "at most", 10],
    ["100,000: the first whole recall / a warm one", toWarm("firstMs", "medianMs"), "at most", 10],
    [
      "1,000,000: recall time / at 100,000",
      figure(1e6, "sqlite", "medianMs") / (at(1e6)?.smaller?.medianMs ?? Number.NaN),
      "at most",
      4,
    ],
    ["1,000,000: MB of memory", figure(1e6, "sqlite", "rssMb"), "at most", 1000],
    ["1,000,000: share of the exact top ten", figure(1e6, "sqlite", "topTen"), "at least", 0.95],
    ["10,000: evolver recall / node -e 0", recallMs / nodeMs, "at most", 1.8],
    ["10,000: evolver hook / node -e 0", hookMs / nodeMs, "at most", 1.8],
  ];
  return targets
    .filter(([, measured]) => !Number.isNaN(measured))
    .map(([what, measured, bound, limit]) => ({
      target: `${what}: ${bound} ${limit}`,
      measured,
      met: bound === "at least" ? measured >= limit : measured <= limit,
    }));
}
