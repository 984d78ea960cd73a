import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findPostgres, startPostgres } from "@evolver/test-rig/postgres";
import { coldStart } from "./cold-start.ts";
import { CONTESTANTS, type ContestantName } from "./contestants/names.ts";
import { readQueries, readTasks, type Task } from "./corpus.ts";
import { embedAll } from "./embeddings.ts";
import { installPeers } from "./install.ts";
import { printRace, printRound } from "./report.ts";
import { type Round, rowOf } from "./results.ts";
import { Runner } from "./runner.ts";

interface Options {
  data: string;
  sizes: number[];
  with: ContestantName[];
  queries: number;
  cache: string;
  json?: boolean;
}

const BATCH = 500;
/** The last tasks before each size are added one by one. */
const SINGLES = 100;
const WARM_UP = 5;
/** After this long, and at least `MIN_SEARCHES` searches, a contestant skips the remaining queries. */
const SEARCH_BUDGET_MS = 10_000;
const MIN_SEARCHES = 25;
const AUDITED_QUERIES = 100;

export async function race(options: Options): Promise<void> {
  const sizes = [...new Set(options.sizes)].sort((a, b) => a - b);
  const names = [...new Set(options.with)];
  const tasks = readTasks(options.data, Math.max(...sizes));
  const queries = evenSample(readQueries(options.data), options.queries + WARM_UP);
  const cache = resolve(options.cache);
  const peers = join(cache, "peers");
  if (names.some((name) => CONTESTANTS[name].peer)) installPeers(peers);
  const vectors = await embedAll([...queries, ...tasks.map(({ text }) => text)], cache);

  const server = names.some((name) => name.startsWith("postgres"))
    ? await startPostgres(findPostgres(), { durable: true })
    : undefined;
  const scratch = mkdtempSync(join(tmpdir(), "evolver-speed-"));
  const runners: Runner[] = [];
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
      await fill(running, tasks.slice(0, size), sizes[i - 1] ?? 0, cache);
      const round = await measure(running, size, queries);
      printRound(round);
      rounds.push(round);
    }
    printRace(rounds, options.json);
    for (const runner of runners) await runner.end();
  } finally {
    await server?.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function fill(runners: Runner[], tasks: Task[], held: number, cache: string): Promise<void> {
  const isCached = ({ setup }: Runner): boolean => CONTESTANTS[setup.name].cached === true;
  for (const runner of runners) {
    runner.samples = { batches: [], singles: [], searches: [] };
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

async function measure(runners: Runner[], size: number, queries: string[]): Promise<Round> {
  const [ours, mem0] = ["sqlite", "mem0"].map((name) => runners.find(({ setup }) => setup.name === name));
  const cold = ours && mem0 && coldStart(ours.setup, queries);
  for (const query of queries) {
    for (const runner of runners) {
      const { searches } = runner.samples;
      const spent = searches.slice(WARM_UP).reduce((sum, { ms }) => sum + ms, 0);
      if (searches.length < WARM_UP + MIN_SEARCHES || spent < SEARCH_BUDGET_MS) await runner.search(query);
    }
  }
  const round: Round = { size, load: loadavg()[0] ?? 0, cold, rows: [] };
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
