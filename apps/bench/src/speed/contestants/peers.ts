import { hash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIMENSIONS } from "../model.ts";
import { type Contestant, type ContestantSetup, type Embed, TOP } from "./contestant.ts";

// The peers are not part of the workspace, so these are the few of their methods that are called.
interface Mem0 {
  add(text: string, options: object): Promise<unknown>;
  search(query: string, options: object): Promise<{ results: unknown[] }>;
}
interface LangGraph {
  batch(operations: object[]): Promise<unknown>;
  search(namespace: string[], options: object): Promise<unknown[]>;
}
interface Mastra {
  createIndex(options: object): Promise<void>;
  upsert(options: object): Promise<unknown>;
  query(options: object): Promise<unknown[]>;
}
interface Orama {
  create(options: object): object;
  insertMultiple(database: object, docs: object[]): unknown;
  search(database: object, options: object): { hits: unknown[] };
}

export async function openMem0(setup: ContestantSetup, embed: Embed): Promise<Contestant> {
  const memory = await construct<Mem0>(setup, {
    embedder: { provider: "langchain", config: { model: langchainEmbeddings(embed) } },
    // With `infer: false` it is never called.
    llm: { provider: "langchain", config: { model: { invoke: () => Promise.reject(new Error("No model is used.")) } } },
    vectorStore: { provider: "memory", config: { dimension: DIMENSIONS, dbPath: join(setup.place, "vectors.db") } },
    historyDbPath: join(setup.place, "history.db"),
  });
  return {
    async add(tasks) {
      for (const { text, command } of tasks)
        await memory.add(text, { userId: "bench", infer: false, metadata: { command } });
    },
    search: async (query) => (await memory.search(query, { topK: TOP, filters: { user_id: "bench" } })).results.length,
  };
}

export async function openLangGraph(setup: ContestantSetup, embed: Embed): Promise<Contestant> {
  const index = { dims: DIMENSIONS, embeddings: langchainEmbeddings(embed), fields: ["text"] };
  const store = await construct<LangGraph>(setup, { index });
  return {
    async add(tasks) {
      await store.batch(tasks.map((task) => ({ namespace: ["bench"], key: hash("md5", task.text), value: task })));
    },
    search: async (query) => (await store.search(["bench"], { query, limit: TOP })).length,
  };
}

export async function openMastra(setup: ContestantSetup, embed: Embed): Promise<Contestant> {
  const indexName = "bench";
  const store = await construct<Mastra>(setup, { id: "bench", url: `file:${join(setup.place, "vectors.db")}` });
  await store.createIndex({ indexName, dimension: DIMENSIONS });
  return {
    async add(tasks) {
      await store.upsert({ indexName, vectors: tasks.map(({ text }) => [...embed(text)]), metadata: tasks });
    },
    search: async (query) => (await store.query({ indexName, queryVector: [...embed(query)], topK: TOP })).length,
  };
}

export async function openOrama(setup: ContestantSetup, embed: Embed): Promise<Contestant> {
  const orama = await load<Orama>(setup);
  const database = orama.create({ schema: { text: "string", embedding: `vector[${DIMENSIONS}]` } });
  return {
    async add(tasks) {
      const docs = tasks.map((task) => ({ ...task, embedding: [...embed(task.text)] }));
      await orama.insertMultiple(database, docs);
    },
    async search(term) {
      const vector = { value: [...embed(term)], property: "embedding" };
      return orama.search(database, { mode: "hybrid", term, vector, limit: TOP }).hits.length;
    },
  };
}

async function load<T>({ peers, name }: ContestantSetup): Promise<T> {
  return (await import(pathToFileURL(join(peers, `${name}.mjs`)).href)).default;
}

async function construct<T>(setup: ContestantSetup, options: object): Promise<T> {
  return new (await load<new (options: object) => T>(setup))(options);
}

function langchainEmbeddings(embed: Embed): object {
  return {
    embedQuery: async (text: string) => Array.from(embed(text)),
    embedDocuments: async (texts: string[]) => texts.map((text) => Array.from(embed(text))),
  };
}
