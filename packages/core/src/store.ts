import type { Json } from "./json.ts";

export interface Vector {
  /** The embedder's `space`. Vectors of two spaces, or of two lengths, are never compared. */
  space: string;
  /** Of unit length. */
  values: Float32Array;
}

export interface Doc {
  /** Printable ASCII, at most 1,024 characters. Keys sort by code unit. */
  key: string;
  /** Chosen by the writer, and new on every write. */
  rev: string;
  /** Printable ASCII. */
  tags: string[];
  /** Its strings may hold any character, NUL included. */
  data: Json;
  /** What keyword search finds it by: distinct strings without white space or NUL, compared exactly. */
  terms?: string[];
  vector?: Vector;
}

export interface ListQuery {
  prefix: string;
  /** Only docs that have all of these. */
  tags?: string[];
  /** Continues past this key, in the direction of the listing. */
  after?: string;
  reverse?: boolean;
  limit: number;
}

export interface Write {
  key: string;
  /** The commit succeeds only if the stored doc has this `rev`. null requires that there is no doc. */
  expect: string | null;
  /** null deletes. */
  doc: Doc | null;
}

export interface SearchQuery {
  /** Ends in "/". Only docs directly inside it are searched: their keys have no further "/". */
  folder: string;
  terms: string[];
  vector?: Vector;
  /** How many candidates to find by terms, and how many more by vector. */
  limit: number;
}

export interface SearchResult {
  /** The best by BM25 over `terms` and the nearest by `vector`, each once, in any order. */
  docs: Doc[];
  /** How many docs in the folder have terms. */
  total: number;
  /** The mean number of terms of those docs. */
  meanLength: number;
  /** For each of the query's terms, in order, how many of those docs have it. */
  frequencies: number[];
}

/** Everything that Evolver keeps goes through `get`, `list` and `commit`. The rest is optional. */
export interface Store {
  get(key: string): Promise<Doc | undefined>;
  /** In key order. */
  list(query: ListQuery): Promise<Doc[]>;
  /** All or nothing; a key appears at most once. false: an `expect` did not hold, and nothing was written. */
  commit(writes: Write[]): Promise<boolean>;
  /** Finds candidates with an index. Without it, recall reads every record, which is only slower. */
  search?(query: SearchQuery): Promise<SearchResult>;
  /** Erases what deleted and replaced docs left behind in logs and free pages. Called after forgetting. */
  compact?(): Promise<void>;
  /** Releases what the store opened itself. A client that was handed in stays open. */
  close?(): Promise<void>;
}
