import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findPostgres, startPostgres } from "@evolver/test-rig/postgres";
import { coldStart } from "./cold-start.ts";
import { CONTESTANTS, type ContestantName, LARGEST_REAL } from "./contestants/names.ts";
import { readQueries, readTasks, type Task } from "./corpus.ts";
import { vectorsFor } from "./embeddings.ts";
import { installPeers } from "./install.ts";
import { printRace, printRound } from "./report.ts";
import { type Round, rowOf } from "./results.ts";
import { noSamples, Runner } from "./runner.ts";

interface Options {
  data: string;
  sizes: number[];
  with: ContestantName[];
  queries: number;
  cache: string;
  json?: boolean;
}

const BATCH = 500;
const COPIES = 5000;
/** The last tasks before each size are added one by one. */
const SINGLES = 100;
const WARM_UP = 5;
/** After this long, and at least `MIN_SEARCHES` searches, a contestant skips the remaining queries. */
const SEARCH_BUDGET_MS = 10_000;
const MIN_SEARCHES = 25;
const NEW_PROCESSES = 7;
const AUDITED_QUERIES = 100;

export async function race(options: Options): Promise<void> {
  const reference = Math.max(...options.sizes) > LARGEST_REAL ? [LARGEST_REAL] : [];
  const sizes = [...new Set([...options.sizes, ...reference])].sort((a, b) => a - b);
  const names = [...new Set(options.with)];
  const tasks = readTasks(options.data, Math.max(...sizes));
  const queries = evenSample(readQueries(options.data), options.queries + WARM_UP);
  const cache = resolve(options.cache);
  const peers = join(cache, "peers");
  if (names.some((name) => CONTESTANTS[name].peer)) installPeers(peers);
  const vectors = await vectorsFor(queries, tasks, cache);

  const server = names.some((name) => name.startsWith("postgres"))
    ? await startPostgres(findPostgres(), { durable: true })
    : undefined;
  const scratch = mkdtempSync(join(tmpdir(), "evolver-speed-"));
  const runners: Runner[] = [];
  let smaller: Runner | undefined;
  try {
    if (names.includes("postgres") && !server?.hasPgvector)
      throw new Error("Install pgvector, or choose postgres-plain.");
    for (const name of names) {
      mkdirSync(join(scratch, name));
      const place = server && name.startsWith("postgres") ? await server.createDatabase() : join(scratch, name);
      runners.push(new Runner({ name, place, peers }, vectors));
    }
    const rounds: Round[] = [];
    for (const [i, size] of sizes.entries()) {
      const running = runners.filter(({ setup }) => size <= (CONTESTANTS[setup.name].largest ?? Infinity));
      for (const runner of runners) if (!running.includes(runner)) await runner.end();
      const [held, ours] = [sizes[i - 1] ?? 0, running.find(({ setup }) => setup.name === "sqlite")];
      if (ours && held === LARGEST_REAL) {
        await ours.end();
        smaller = new Runner({ ...ours.setup, place: join(scratch, "smaller") }, vectors);
        cpSync(ours.setup.place, smaller.setup.place, { recursive: true });
      }
      for (const runner of [...running, ...(smaller ? [smaller] : [])]) runner.samples = noSamples();
      if (size > LARGEST_REAL) await fillWithCopies(running, tasks.slice(held, size));
      else await fill(running, tasks.slice(0, size), held, cache);
      const round = await measure(running, smaller, size, queries);
      printRound(round);
      rounds.push(round);
    }
    printRace(rounds, options.json);
    for (const runner of [...runners, smaller]) await runner?.end();
  } finally {
    await server?.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function fill(runners: Runner[], tasks: Task[], held: number, cache: string): Promise<void> {
  const isCached = ({ setup }: Runner): boolean => CONTESTANTS[setup.name].cached === true;
  for (const runner of runners) {
    if (isCached(runner)) await runner.useCache(join(cache, `${runner.setup.name}-${tasks.length}`));
  }
  const filling = runners.filter(({ filled }) => !filled);
  const singlesFrom = Math.max(held, tasks.length - SINGLES);
  for (let start = 0; start < singlesFrom; start += BATCH) {
    if (start >= held && start % 5000 === 0) console.error(`Filling: ${start} of ${tasks.length}`);
    for (const runner of filling) {
      const batch = tasks.slice(Math.max(start, isCached(runner) ? 0 : held), Math.min(start + BATCH, singlesFrom));
      if (batch.length > 0) await runner.addBatch(batch);
    }
  }
  for (const task of tasks.slice(singlesFrom)) for (const runner of filling) await runner.addOne(task);
  for (const runner of runners) await runner.finishFilling();
}

async function fillWithCopies(runners: Runner[], tasks: Task[]): Promise<void> {
  for (let start = 0; start < tasks.length; start += COPIES) {
    if (start % 100_000 === 0) console.error(`Copying lessons: ${start} of ${tasks.length}`);
    for (const runner of runners) await runner.copy(tasks.slice(start, start + COPIES));
  }
  for (const runner of runners) await runner.finishFilling();
}

/** `smaller` takes turns with the rest, so that two sizes are compared under the same load. */
async function measure(
  runners: Runner[],
  smaller: Runner | undefined,
  size: number,
  queries: string[],
): Promise<Round> {
  const ours = runners.find(({ setup }) => setup.name === "sqlite");
  const cold = ours && coldStart(ours.setup.place, queries);
  for (let i = 0; i < NEW_PROCESSES; i++)
    await ours?.searchInNewProcess(
      queries.at(-1 - (i % queries.length)) as string,
      queries[i % queries.length] as string,
    );
  for (const query of queries) {
    for (const runner of smaller ? [...runners, smaller] : runners) {
      const { searches } = runner.samples;
      const spent = searches.slice(WARM_UP).reduce((sum, { ms }) => sum + ms, 0);
      if (searches.length < WARM_UP + MIN_SEARCHES || spent < SEARCH_BUDGET_MS) await runner.search(query);
    }
  }
  const round: Round = { size, load: loadavg()[0] ?? 0, cold, rows: [] };
  round.smaller = smaller && rowOf("sqlite", smaller.samples, WARM_UP);
  for (const runner of runners) {
    const audit = await runner.audit(evenSample(queries, AUDITED_QUERIES));
    round.rows.push({ ...rowOf(runner.setup.name, runner.samples, WARM_UP), ...audit });
  }
  return round;
}

/** Picks up to `count` items in golden-ratio order, so that every prefix of the result covers the whole list. */
function evenSample<T>(items: T[], count: number): T[] {
  const golden = (i: number): number => (i * 0.618_033_988_75) % 1;
  return [...items.keys()]
    .sort((a, b) => golden(a) - golden(b))
    .slice(0, count)
    .map((i) => items[i] as T);
}
