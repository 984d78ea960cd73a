import { type Doc, isStoreKey, type ListQuery } from "@evolver/core";
import { type PostgresClient, select } from "./client.ts";
import { type DocRow, toDoc } from "./encoding.ts";

export async function getDocs(client: PostgresClient, keys: string[]): Promise<Doc[]> {
  const query = "SELECT * FROM evolver_docs WHERE key = ANY ($1)";
  return (await select<DocRow>(client, query, keys.filter(isStoreKey))).map(toDoc);
}

export async function listDocs(client: PostgresClient, query: ListQuery): Promise<Doc[]> {
  const { prefix, tags = [], after, reverse, limit } = query;
  if (![prefix || "/", ...tags].every(isStoreKey)) return [];
  let [low, high] = [prefix, `${prefix}\x7f`];
  const past = after?.replaceAll("\0", "\x01");
  if (past !== undefined && reverse && past < high) high = past;
  if (past !== undefined && !reverse && past >= low) low = `${past}\x01`;

  const order = `ORDER BY key ${reverse ? "DESC" : "ASC"}`;
  const page = (source: string): string => `${source} WHERE key >= $1 AND key < $2 ${order} LIMIT $3`;
  const tagged = tags.map((_, i) => `(SELECT key FROM evolver_tags WHERE tag = $${i + 4}) t${i}`);
  const text =
    tags.length === 0
      ? page("SELECT * FROM evolver_docs")
      : `SELECT * FROM evolver_docs WHERE key = ANY (ARRAY(${page(`SELECT key FROM ${tagged.join(" NATURAL JOIN ")}`)})) ${order}`;
  const rows = Math.max(0, Math.min(limit, Number.MAX_SAFE_INTEGER));
  return (await select<DocRow>(client, text, low, high, rows, ...tags)).map(toDoc);
}
