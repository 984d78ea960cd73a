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

async function construct<T>({ peers, name }: ContestantSetup, options: object): Promise<T> {
  const peer: { default: new (options: object) => T } = await import(pathToFileURL(join(peers, `${name}.mjs`)).href);
  return new peer.default(options);
}

function langchainEmbeddings(embed: Embed): object {
  return {
    embedQuery: async (text: string) => Array.from(embed(text)),
    embedDocuments: async (texts: string[]) => texts.map((text) => Array.from(embed(text))),
  };
}
