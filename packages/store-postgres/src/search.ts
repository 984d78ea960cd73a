import type { SearchQuery, SearchResult, Vector } from "@evolver/core";
import { select } from "./client.ts";
import { approximateVector, bucketOf, shortHash, toFloats } from "./encoding.ts";
import { getDocs } from "./read.ts";
import type { Database } from "./schema.ts";

const K1 = 1.2;
const B = 0.9;
/** Up to this many matches are always scored, which makes the search of a small folder exact. */
const ALWAYS_READ_POSTINGS = 2000;
/** Past that, a doc with only the commonest terms is not scored, if those carry at most this share of the weight. */
const COMMON_WEIGHT = 0.35;
/** Without pgvector, this many times `limit` vectors are chosen by their signs and then compared exactly. */
const SHORTLIST = 16;

export async function search(database: Database, query: SearchQuery): Promise<SearchResult> {
  const [{ keys, ...statistics }, near] = await Promise.all([
    searchTerms(database, query),
    query.vector ? nearest(database, query.folder, query.vector, query.limit) : [],
  ]);
  return { docs: await getDocs(database.client, [...keys, ...near]), ...statistics };
}

async function searchTerms(
  { client }: Database,
  { folder, terms, limit }: SearchQuery,
): Promise<Omit<SearchResult, "docs"> & { keys: string[] }> {
  const lexemes = terms.map((term) => shortHash(folder, term));
  const [docsName, termsName] = [`${shortHash(folder)} docs`, `${shortHash(folder)} terms`];
  const counting = "SELECT name, count FROM evolver_counts WHERE name = ANY ($1)";
  const rows = await select<{ name: string; count: string }>(client, counting, [docsName, termsName, ...lexemes]);
  const counts = new Map(rows.map(({ name, count }) => [name, Number(count)]));
  const count = (name: string): number => counts.get(name) ?? 0;
  const total = count(docsName);
  const statistics = { total, meanLength: total && count(termsName) / total, frequencies: lexemes.map(count) };

  const present = [...new Set(lexemes)]
    .filter(count)
    .map((lexeme) => ({ lexeme, docs: count(lexeme), weight: idf(count(lexeme), total) }))
    .sort((a, b) => a.docs - b.docs);
  if (present.length === 0) return { keys: [], ...statistics };
  // Only digests and numbers are written into the text.
  const weights = present.map(({ lexeme, weight }) => `(lexemes @@ '${lexeme}'::tsquery)::int * ${weight}::float8`);
  const ranking = `SELECT key FROM evolver_terms WHERE lexemes @@ $1::tsquery
    ORDER BY (${weights.join(" + ")}) / ($2::float8 + $3::float8 * length(lexemes)) DESC LIMIT $4`;
  const any = termsWorthScoring(present, limit).map(({ lexeme }) => lexeme);
  const lengthNorm = [1 + K1 * (1 - B), (K1 * B) / statistics.meanLength];
  const best = await select<{ key: string }>(client, ranking, any.join(" | "), ...lengthNorm, limit);
  return { keys: best.map(({ key }) => key), ...statistics };
}

function idf(docs: number, total: number): number {
  return Math.log(1 + (total - docs + 0.5) / (docs + 0.5));
}

/** The terms whose docs are worth scoring, of those given rarest first. */
function termsWorthScoring<Term extends { docs: number; weight: number }>(terms: Term[], limit: number): Term[] {
  const all = terms.reduce((sum, { weight }) => sum + weight, 0);
  let [postings, rest] = [0, all];
  for (const [i, { docs, weight }] of terms.entries()) {
    if (postings >= 4 * limit && postings + docs > ALWAYS_READ_POSTINGS && rest <= COMMON_WEIGHT * all)
      return terms.slice(0, i);
    postings += docs;
    rest -= weight;
  }
  return terms;
}

async function nearest(
  { client, pgvector }: Database,
  folder: string,
  vector: Vector,
  limit: number,
): Promise<string[]> {
  const { values } = vector;
  const [bucket, probe] = [bucketOf(folder, vector), approximateVector(vector, pgvector !== undefined)];
  if (pgvector) {
    const query = "SELECT key FROM evolver_nearest($1, $2, $3, $4) AS key";
    return (await select<{ key: string }>(client, query, bucket, values.length, probe, limit)).map(({ key }) => key);
  }
  const query = `SELECT key, vector FROM evolver_docs WHERE key = ANY (ARRAY(
    SELECT key FROM evolver_vectors WHERE bucket = $1 ORDER BY bit_count(probe # $2::varbit) LIMIT $3
  ))`;
  const rows = await select<{ key: string; vector: Uint8Array }>(client, query, bucket, probe, SHORTLIST * limit);
  return rows
    .map(({ key, vector }) => ({
      key,
      score: toFloats(vector).reduce((sum, x, i) => sum + x * (values[i] as number), 0),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ key }) => key);
}
