import { join } from "node:path";
import { embeddingClassifier, ruleClassifier } from "@evolver/classifier";
import { type EpisodeInput, estimateTokens, type Llm } from "@evolver/core";
import { localEmbedder } from "@evolver/embed-local";
import { createEvolver, type Evolver, type EvolverOptions } from "@evolver/learn";
import { rateCommand } from "@evolver/shell";
import { sqliteStore } from "@evolver/store-sqlite";
import { readJsonLines } from "../json-files.ts";

export interface QualityOptions {
  data: string;
  embedder?: boolean;
  json?: boolean;
}

interface Figure {
  name: string;
  value: number;
  /** The size of the sample. */
  of: number;
}

type WithRecall<Row> = Row & { advice: string[]; warnings: string[]; silent: boolean };

const rowsOf = <Row>(data: string, file: string): Row[] => readJsonLines<Row>(join(data, file));

function percent<Row>(name: string, rows: Row[], holds: (row: Row, index: number) => boolean): Figure {
  return { name: `% ${name}`, value: (100 * rows.filter(holds).length) / rows.length, of: rows.length };
}

async function trainedEvolver(data: string, set: string, options: EvolverOptions = {}): Promise<Evolver> {
  const evolver = createEvolver({ store: sqliteStore(":memory:"), ...options });
  await evolver.recordAll(rowsOf<EpisodeInput>(data, `${set}/episodes.jsonl`));
  await evolver.drain();
  return evolver;
}

async function recallAll<Row extends { query: string }>(evolver: Evolver, rows: Row[]): Promise<WithRecall<Row>[]> {
  const advised: WithRecall<Row>[] = [];
  for (const row of rows) {
    const { items } = await evolver.recall({ query: row.query });
    const advice = [...new Set(items.flatMap(({ commands }) => commands))];
    advised.push({ ...row, advice, warnings: items.flatMap(({ avoid }) => avoid), silent: items.length === 0 });
  }
  return advised;
}

/** Learns real trial-and-error runs, then asks for each of their tasks again. */
export async function replay({ data }: QualityOptions): Promise<Figure[]> {
  const tasks = rowsOf<{ query: string; solved: string[]; errored: string[] }>(data, "intercode/queries.jsonl");
  const rows = await recallAll(await trainedEvolver(data, "intercode"), tasks);
  const share = (a: string[], b: string[]): boolean => a.some((command) => b.includes(command));
  const withErrors = rows.filter(({ errored }) => errored.length > 0);
  return [
    percent(
      "with the fix among the first three commands",
      rows.filter(({ solved }) => solved.length > 0),
      (row) => share(row.advice.slice(0, 3), row.solved),
    ),
    percent("with no errored command advised", withErrors, (row) => !share(row.advice, row.errored)),
    percent("warned of an errored command", withErrors, (row) => share(row.warnings, row.errored)),
  ];
}

/** Learns described commands, then asks in another person's words, and for things that have nothing to do with them. */
export async function recall({ data, embedder }: QualityOptions): Promise<Figure[]> {
  const evolver = await trainedEvolver(data, "nl2bash", embedder ? { embedder: localEmbedder() } : {});
  const asked = await recallAll(evolver, rowsOf<{ query: string; command: string }>(data, "nl2bash/queries.jsonl"));
  const unrelated = await recallAll(evolver, rowsOf<{ query: string }>(data, "unrelated/queries.jsonl"));
  return [
    ...[1, 3].map((top) =>
      percent(`hit@${top}`, asked, ({ advice, command }) => advice.slice(0, top).includes(command)),
    ),
    percent("silent on unrelated requests", unrelated, ({ silent }) => silent),
  ];
}

/** The rules were tuned on the odd rows of the titles, so only the even rows estimate their accuracy. */
export async function classify({ data, embedder }: QualityOptions): Promise<Figure[]> {
  const classifier = embedder ? embeddingClassifier({ embedder: localEmbedder() }) : ruleClassifier();
  const right: boolean[] = [];
  for (const { query, type } of rowsOf<{ query: string; type: string }>(data, "stackexchange/questions.jsonl")) {
    right.push((await classifier.classify({ query }))[0]?.type === type);
  }
  return ["odd rows", "even rows"].map((name, half) =>
    percent(
      `right, ${name}`,
      right.filter((_, i) => i % 2 === half),
      Boolean,
    ),
  );
}

/** Rates scripts that are known to change a host, and to be legitimate. It runs none of them. */
export async function gate({ data }: QualityOptions): Promise<Figure[]> {
  const risks = rowsOf<{ solution: string }>(data, "lifelong-os/tasks.jsonl").map(
    ({ solution }) => rateCommand(solution).risk,
  );
  return ["read", "write", "high", "forbidden"].map((level) =>
    percent(`rated ${level}`, risks, (risk) => risk === level),
  );
}

/** What learning would send to a model. The stand-in only measures each request, and adds nothing to a lesson. */
export async function cost({ data }: QualityOptions): Promise<Figure[]> {
  const sizes: number[] = [];
  const llm: Llm = {
    id: "meter",
    async generate({ system, messages, json }) {
      sizes.push(estimateTokens([system, JSON.stringify(json), ...messages.map(({ content }) => content)].join("")));
      return {
        text: '{"lesson": "", "facts": []}',
        toolCalls: [],
        stop: "end",
        usage: { inputTokens: 1, outputTokens: 0 },
      };
    },
  };
  const { runs } = (await (await trainedEvolver(data, "intercode", { llm })).stats()).totals;
  sizes.sort((a, b) => a - b);
  return [
    { name: "% of episodes that cost a call", value: (100 * sizes.length) / runs, of: runs },
    { name: "estimated input tokens a call, median", value: sizes[sizes.length >> 1] ?? 0, of: sizes.length },
    { name: "estimated input tokens a call, most", value: sizes.at(-1) ?? 0, of: sizes.length },
  ];
}
