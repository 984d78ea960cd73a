import { quantile, sum } from "../numbers.ts";
import type { Audit } from "./contestants/contestant.ts";
import type { ContestantName } from "./contestants/names.ts";
import type { Samples } from "./runner.ts";

/** CPU time is that of the contestant's own process: a database server's is not in it. */
export interface Row extends Partial<Audit> {
  name: ContestantName;
  searches: number;
  /** The share of searches that returned something. */
  answered: number;
  /** The first two searches of a new process, which open the store and build what it keeps in memory. */
  firstMs: number;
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
  cold?: { recallMs: number; mem0ImportMs: number };
}

export function rowOf(name: ContestantName, { batches, singles, searches }: Samples, warmUp: number): Row {
  const warm = searches.slice(warmUp);
  const of = <Sample, Field extends keyof Sample>(samples: Sample[], field: Field): Sample[Field][] =>
    samples.map((sample) => sample[field]);
  return {
    name,
    searches: warm.length,
    answered: warm.filter(({ value }) => value > 0).length / warm.length,
    firstMs: sum(of(searches.slice(0, 2), "ms")),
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
