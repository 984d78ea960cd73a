import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EpisodeInput, Step } from "@evolver/core";
import { readEpisodes } from "@evolver/learn/files";
import { quantile, sum } from "../numbers.ts";
import { startChild } from "./child.ts";
import { episodeOf } from "./contestants/evolver.ts";
import { nameOf, readTasks } from "./corpus.ts";
import { machine, printTable } from "./report.ts";

const SOURCES = {
  "An SSH agent": ["gym-runs/first.jsonl", "gym-runs/later.jsonl"],
  "A coding agent": ["transcripts/claude-code-1.jsonl", "transcripts/claude-code-2.jsonl"],
  "A small model in a shell": ["intercode/episodes.jsonl"],
};
/** The steps in a run, and how many times each output is repeated. */
const SHAPES = [
  [17, 1],
  [68, 1],
  [272, 1],
  [17, 4],
] as const;
const STEPS_A_TURN = 272;
const TURNS = 9;
const WARM_UP = 3;

interface Contender {
  name: string;
  make(turn: number): EpisodeInput[];
}

/** Each kind of run is recorded and learned by rules in a SQLite file and a process of its own. They take turns. */
export async function steps({ data, json }: { data: string; json?: boolean }): Promise<void> {
  const tasks = readTasks(data, TURNS * STEPS_A_TURN).map(episodeOf);
  const contenders: Contender[] = [
    { name: "NL2Bash", make: (turn) => tasks.slice(turn * STEPS_A_TURN, (turn + 1) * STEPS_A_TURN) },
  ];
  for (const [name, files] of Object.entries(SOURCES)) {
    const runs = await readRuns(files.map((file) => join(data, file)));
    for (const [length, repeats] of SHAPES) contenders.push({ name, make: longRuns(runs, length, repeats) });
  }

  const scratch = mkdtempSync(join(tmpdir(), "evolver-speed-"));
  const learners = await Promise.all(
    contenders.map(async (contender) => ({ ...contender, child: await startChild(), times: [] as number[] })),
  );
  try {
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [i, { make, child, times }] of learners.entries()) {
        const { ms } = await child.call("learnRuns", { path: join(scratch, `${i}.db`), episodes: make(turn) });
        if (turn >= WARM_UP) times.push(ms / STEPS_A_TURN);
      }
    }
  } finally {
    for (const { child } of learners) await child.end();
    rmSync(scratch, { recursive: true, force: true });
  }

  const oneStepMs = quantile(learners[0]?.times ?? [], 0.5);
  const results = learners.map(({ name, make, times }) => {
    const episodes = make(0);
    const characters = sum(episodes.flatMap((each) => each.steps ?? []).map((step) => JSON.stringify(step).length));
    const stepMs = quantile(times, 0.5);
    const shape = { steps: STEPS_A_TURN / episodes.length, characters: characters / STEPS_A_TURN };
    return { name, ...shape, stepMs, ratio: stepMs / oneStepMs };
  });
  printTable(["Steps of", "A run", "Characters a step", "ms a step", "/ one-step episode"], results.map(Object.values));
  console.log(`\n${machine()}.`);
  if (json) console.log(JSON.stringify({ machine: machine(), results }));
}

async function readRuns(paths: string[]): Promise<EpisodeInput[]> {
  const runs: EpisodeInput[] = [];
  for (const path of paths) {
    for await (const reading of readEpisodes(path)) {
      if ("problem" in reading) throw new Error(`${path}: ${reading.problem.message}`);
      runs.push(reading.episode);
    }
  }
  return runs;
}

/** Real steps in their order, cut into runs of one length. Paths differ in each pass over them, as a fleet's do. */
function longRuns(runs: EpisodeInput[], length: number, repeats: number): Contender["make"] {
  const real = runs.flatMap((run) => (run.steps ?? []).map((step) => ({ run, step: step as Step })));
  const at = (n: number): (typeof real)[number] => real[n % real.length] as (typeof real)[number];
  const stepAt = (n: number): Step => {
    const { step } = at(n);
    const text = JSON.stringify({ ...step, output: step.output?.repeat(repeats) });
    return JSON.parse(text.replace(/(?<=[\s"]\/\w+)\//g, `/${nameOf(Math.floor(n / real.length))}/`));
  };
  return (turn) =>
    Array.from({ length: STEPS_A_TURN / length }, (_, i) => {
      const first = turn * STEPS_A_TURN + i * length;
      const { query, host, answer } = at(first + length - 1).run;
      const steps = Array.from({ length }, (_, n) => stepAt(first + n));
      return { id: `run-${first}`, query, host, answer, steps, outcome: { status: "success", source: "verifier" } };
    });
}
