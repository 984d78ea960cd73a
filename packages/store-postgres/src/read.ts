import { type Doc, isStoreKey, keyRangeOf, type ListQuery } from "@evolver/core";
import { type PostgresClient, select } from "./client.ts";
import { type DocRow, toDoc } from "./encoding.ts";

export async function getDocs(client: PostgresClient, keys: string[]): Promise<Doc[]> {
  const query = "SELECT * FROM evolver_docs WHERE key = ANY ($1)";
  return (await select<DocRow>(client, query, keys.filter(isStoreKey))).map(toDoc);
}

export async function listDocs(client: PostgresClient, listing: ListQuery): Promise<Doc[]> {
  const { tags = [], reverse } = listing;
  const range = keyRangeOf(listing);
  if (!range) return [];

  const order = `ORDER BY key ${reverse ? "DESC" : "ASC"}`;
  const page = (source: string): string => `${source} WHERE key >= $1 AND key < $2 ${order} LIMIT $3`;
  const tagged = tags.map((_, i) => `(SELECT key FROM evolver_tags WHERE tag = $${i + 4}) t${i}`);
  const text =
    tags.length === 0
      ? page("SELECT * FROM evolver_docs")
      : `SELECT * FROM evolver_docs WHERE key = ANY (ARRAY(${page(`SELECT key FROM ${tagged.join(" NATURAL JOIN ")}`)})) ${order}`;
  return (await select<DocRow>(client, text, range.low, range.high, range.rows, ...tags)).map(toDoc);
}
