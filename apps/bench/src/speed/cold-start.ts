import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { quantile } from "../numbers.ts";
import { type ContestantSetup, SQLITE_FILE } from "./contestants/contestant.ts";
import { peerEnvironment } from "./install.ts";
import type { Round } from "./results.ts";

const RUNS = 11;

/** Median times of two whole processes, taking turns: the built CLI's recall by keywords, and a bare import of mem0. */
export function coldStart({ place, peers }: ContestantSetup, queries: string[]): Round["cold"] {
  const cli = join(dirname(process.argv[1] as string), "../../cli/dist/evolver.js");
  // An empty configuration folder keeps the user's own settings out.
  const env = { ...peerEnvironment(peers), XDG_CONFIG_HOME: place };
  const time = (...args: string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, args, { env, stdio: "pipe" });
    return performance.now() - start;
  };
  const [recalls, imports]: [number[], number[]] = [[], []];
  for (const query of queries.slice(0, RUNS)) {
    recalls.push(time(cli, "recall", "--store", `sqlite:${join(place, SQLITE_FILE)}`, "--", query));
    imports.push(time(join(peers, "mem0.mjs")));
  }
  return { recallMs: quantile(recalls, 0.5), mem0ImportMs: quantile(imports, 0.5) };
}
