import { messageOf } from "@evolver/core";
import type { Dashboard, Reflection } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { readTallies, totalsOf } from "../stats/totals.ts";
import { cleanUp } from "./clean-up.ts";
import { reflectOn } from "./reflection.ts";
import { reviewSkills } from "./skill-review.ts";

const HOUR = 3_600_000;
/** A job whose process died, or that failed, is tried again after this long. */
const RETRY_MS = HOUR / 4;

interface Job {
  name: string;
  every: { ms: number } | { runs: number };
  /** Returns a line for a person. Running it twice must do no harm. */
  run(engine: Engine): Promise<string>;
}

type JobState = Omit<Dashboard["jobs"][number], "name"> & { takenUntil?: string };

const REFLECTION: Job = {
  name: "reflection",
  every: { ms: 24 * HOUR },
  run: async (engine) => `Made ${(await reflectOn(engine)).proposals.length} proposals.`,
};

const JOBS: Job[] = [
  REFLECTION,
  { name: "clean-up", every: { ms: HOUR }, run: cleanUp },
  { name: "skill-review", every: { runs: 50 }, run: reviewSkills },
];

const keyOf = ({ name }: Job): string => `job/${name}`;
const iso = (millis: number): string => new Date(millis).toISOString();

/** Due times are stored, and taking a job is a commit, so of many processes one runs it, even after a restart. */
export async function runDueJobs(engine: Engine): Promise<string[]> {
  const { runs } = totalsOf(await readTallies(engine));
  const ran: string[] = [];
  for (const job of JOBS) {
    if (!(await take(engine, job, runs))) continue;
    try {
      const summary = await job.run(engine);
      await markDone(engine, job, runs);
      engine.emit({ type: "job", name: job.name, summary });
      ran.push(job.name);
    } catch (error) {
      engine.warn("job_failed", `The ${job.name} job will be tried again: ${messageOf(error)}`);
    }
  }
  return ran;
}

/** A reflection that a person asks for takes the place of the day's. */
export async function reflectNow(engine: Engine): Promise<Reflection> {
  const reflection = await reflectOn(engine);
  await markDone(engine, REFLECTION);
  return reflection;
}

function markDone(engine: Engine, job: Job, runs = 0): Promise<void> {
  return engine.commit(async ({ transaction, now }) => {
    await transaction.set(keyOf(job), { lastRunAt: now, ...nextDue(job, engine.now(), runs) } satisfies JobState);
  });
}

function take(engine: Engine, job: Job, runs: number): Promise<boolean> {
  return engine.commit(async ({ transaction, now }) => {
    const stored = await transaction.get<JobState>(keyOf(job));
    const state: JobState = stored ?? nextDue(job, engine.now(), 0);
    const due = state.dueAt === undefined ? runs >= (state.dueAtRuns ?? 0) : now >= state.dueAt;
    const taken = due && now >= (state.takenUntil ?? "");
    if (taken) transaction.put(keyOf(job), { ...state, takenUntil: iso(engine.now() + RETRY_MS) });
    else if (!stored) transaction.put(keyOf(job), state);
    return taken;
  });
}

function nextDue({ every }: Job, now: number, runs: number): JobState {
  return "ms" in every
    ? { dueAt: iso(now + every.ms) }
    : { dueAtRuns: (Math.floor(runs / every.runs) + 1) * every.runs };
}

export function jobStates({ documents }: Engine): Promise<Dashboard["jobs"]> {
  return Promise.all(
    JOBS.map(async (job) => {
      const { lastRunAt, dueAt, dueAtRuns } = (await documents.data<JobState>(keyOf(job))) ?? {};
      return { name: job.name, lastRunAt, dueAt, dueAtRuns };
    }),
  );
}
