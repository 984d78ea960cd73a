import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { quantile } from "../numbers.ts";
import { SQLITE_FILE } from "./contestants/contestant.ts";
import type { Round } from "./results.ts";

const RUNS = 21;

/** Median times of whole processes, taking turns: Node alone, and the built CLI's recall and hook, by keywords. */
export function coldStart(place: string, queries: string[]): Round["cold"] {
  const cli = join(dirname(process.argv[1] as string), "../../cli/dist/evolver.js");
  // A home of its own keeps the user's settings out. Node's own variables stay, as they bear on its start.
  const own = Object.entries(process.env).filter(([name]) => name.startsWith("NODE_"));
  const env = { ...Object.fromEntries(own), HOME: place, EVOLVER_STORE: `sqlite:${join(place, SQLITE_FILE)}` };
  const time = (args: string[], input = ""): number => {
    const start = performance.now();
    execFileSync(process.execPath, args, { env, input, cwd: place, stdio: "pipe" });
    return performance.now() - start;
  };
  const runs = queries.slice(0, RUNS).map((prompt) => ({
    nodeMs: time(["-e", "0"]),
    recallMs: time([cli, "recall", "--", prompt]),
    hookMs: time(
      [cli, "hook"],
      JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id: "s", cwd: place, prompt }),
    ),
  }));
  const median = (field: keyof (typeof runs)[number]): number =>
    quantile(
      runs.map((run) => run[field]),
      0.5,
    );
  return { nodeMs: median("nodeMs"), recallMs: median("recallMs"), hookMs: median("hookMs") };
}
