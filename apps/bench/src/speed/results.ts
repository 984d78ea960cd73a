import { quantile, sum } from "../numbers.ts";
import type { Audit } from "./contestants/contestant.ts";
import type { ContestantName } from "./contestants/names.ts";
import type { Samples, Search } from "./runner.ts";

/** CPU time is that of the contestant's own process: a database server's is not in it. */
export interface Row extends Partial<Audit> {
  name: ContestantName;
  searches: number;
  /** The share of searches that returned something. */
  answered: number;
  /** A new process's first two searches. The first also opens the store, and runs all its code for the first time. */
  firstMs?: number;
  secondMs?: number;
  /** The part of each that is the store's search by keywords and vector. */
  firstStoreMs?: number;
  secondStoreMs?: number;
  medianStoreMs?: number;
  medianMs: number;
  p95Ms: number;
  medianCpuMs: number;
  /** The most that it held while searching, and while being filled. */
  rssMb: number;
  fillingRssMb?: number;
  addsPerSecond?: number;
  addsPerCpuSecond?: number;
  /** The median for one episode on its own. */
  addMs?: number;
  addCpuMs?: number;
}

export interface Round {
  size: number;
  /** The machine's load average as the searches ended. */
  load: number;
  rows: Row[];
  /** Evolver's SQLite store as it was at `LARGEST_REAL`, which took turns with this larger one. */
  smaller?: Row;
  /** Whole processes. */
  cold?: { nodeMs: number; recallMs: number; hookMs: number };
}

export function rowOf(name: ContestantName, { batches, singles, searches, firsts }: Samples, warmUp: number): Row {
  const warm = searches.slice(warmUp);
  const of = <Sample, Field extends keyof Sample>(samples: Sample[], field: Field): Sample[Field][] =>
    samples.map((sample) => sample[field]);
  const nth = (n: number): Search[] => firsts.flatMap((pair) => pair[n] ?? []);
  const storeMs = (samples: Search[]): number =>
    quantile(
      samples.flatMap(({ value }) => value.storeMs ?? []),
      0.5,
    );
  return {
    name,
    searches: warm.length,
    answered: warm.filter(({ value }) => value.items > 0).length / warm.length,
    ...(firsts.length > 0 && {
      firstMs: quantile(of(nth(0), "ms"), 0.5),
      secondMs: quantile(of(nth(1), "ms"), 0.5),
      firstStoreMs: storeMs(nth(0)),
      secondStoreMs: storeMs(nth(1)),
      medianStoreMs: storeMs(warm),
    }),
    medianMs: quantile(of(warm, "ms"), 0.5),
    p95Ms: quantile(of(warm, "ms"), 0.95),
    medianCpuMs: quantile(of(warm, "cpuMs"), 0.5),
    rssMb: quantile(of(searches, "rssMb"), 1),
    ...(batches.length > 0 && {
      fillingRssMb: quantile(of(batches, "rssMb"), 1),
      addsPerSecond: (1000 * sum(of(batches, "tasks"))) / sum(of(batches, "ms")),
      addsPerCpuSecond: (1000 * sum(of(batches, "tasks"))) / sum(of(batches, "cpuMs")),
    }),
    ...(singles.length > 0 && {
      addMs: quantile(of(singles, "ms"), 0.5),
      addCpuMs: quantile(of(singles, "cpuMs"), 0.5),
    }),
  };
}
