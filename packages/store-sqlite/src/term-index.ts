import type { Sql } from "./client.ts";

export interface TermChange {
  id: number;
  folder: string;
  before: string[];
  after: string[];
}

export interface Folder {
  id: number;
  /** How many docs have terms, and how many terms they have in all. */
  docs: number;
  terms: number;
}

/** A row id in FTS5 is `doc id * LENGTHS + term count`, so that a posting list alone is enough for BM25. */
export const ROW_ID_STRIDE = 256;

const ADD_TOKENS = "INSERT INTO evolver_terms (rowid, tokens) VALUES (CAST(? AS INTEGER), ?)";

/** One FTS5 token for each folder and term: no term is split or folded, and each folder has its own counts. */
export function tokenOf(folder: Folder, term: string): string {
  return `${folder.id}z${term.replace(/[^a-y0-9]/g, (unit) => `z${unit.charCodeAt(0).toString(35)}z`)}`;
}

function rowIdOf(id: number, terms: string[]): number {
  return id * ROW_ID_STRIDE + Math.min(terms.length, ROW_ID_STRIDE - 1);
}

export function folderOf(key: string): string {
  return key.slice(0, key.lastIndexOf("/") + 1);
}

export function findFolder(sql: Sql, name: string): Folder | undefined {
  return sql.get<Folder>("SELECT id, docs, terms FROM evolver_folders WHERE folder = ?", name);
}

export function indexTerms(sql: Sql, changes: TermChange[]): void {
  const folders = new Map<string, Folder>();
  for (const name of new Set(changes.map(({ folder }) => folder))) {
    folders.set(name, findFolder(sql, name) ?? createFolder(sql, name));
  }
  // FTS5 starts a new segment whenever row ids go down, so removals and additions each go in rising order.
  const ordered = changes.toSorted((a, b) => a.id - b.id);
  const counts = new Map<string, number>();
  const applyToIndex = (statement: string, side: "before" | "after", sign: number): void => {
    for (const change of ordered) {
      const terms = change[side];
      if (terms.length === 0) continue;
      const folder = folders.get(change.folder) as Folder;
      const tokens = terms.map((term) => tokenOf(folder, term));
      for (const token of new Set(tokens)) counts.set(token, (counts.get(token) ?? 0) + sign);
      sql.run(statement, rowIdOf(change.id, terms), tokens.join(" "));
      folder.docs += sign;
      folder.terms += sign * terms.length;
    }
  };
  applyToIndex(
    "INSERT INTO evolver_terms (evolver_terms, rowid, tokens) VALUES ('delete', CAST(? AS INTEGER), ?)",
    "before",
    -1,
  );
  applyToIndex(ADD_TOKENS, "after", 1);
  addCounts(
    sql,
    [...counts].filter(([, change]) => change !== 0),
  );
  for (const { id, docs, terms } of folders.values()) {
    if (docs === 0) sql.run("DELETE FROM evolver_folders WHERE id = ?", id);
    else sql.run("UPDATE evolver_folders SET docs = ?, terms = ? WHERE id = ?", docs, terms, id);
  }
}

/**
 * Indexes every doc afresh. FTS5 records a deletion under the deleted term, and its `optimize` command keeps those
 * records once the index has shrunk, so only a new index is sure to be rid of the term.
 */
export function rebuildTerms(sql: Sql): void {
  sql.run("INSERT INTO evolver_terms (evolver_terms) VALUES ('delete-all')");
  const named = sql.all<Folder & { folder: string }>("SELECT * FROM evolver_folders");
  const folders = new Map(named.map((each) => [each.folder, each]));
  const page = "SELECT id, key, terms FROM evolver_docs WHERE id > ? AND terms <> '[]' ORDER BY id LIMIT 1000";
  for (let after: number | undefined = 0; after !== undefined; ) {
    const docs: { id: number; key: string; terms: string }[] = sql.all(page, after);
    for (const { id, key, terms: json } of docs) {
      const terms: string[] = JSON.parse(json);
      const folder = folders.get(folderOf(key)) as Folder;
      sql.run(ADD_TOKENS, rowIdOf(id, terms), terms.map((term) => tokenOf(folder, term)).join(" "));
    }
    after = docs.at(-1)?.id;
  }
  sql.run("INSERT INTO evolver_terms (evolver_terms) VALUES ('optimize')");
}

/** How many docs have each token. */
export function countsOf(sql: Sql, tokens: string[]): number[] {
  const query = `SELECT json_group_array(ifnull(c.docs, 0)) AS json
    FROM json_each(?) j LEFT JOIN evolver_term_counts c ON c.token = j.value`;
  return JSON.parse(sql.get<{ json: string }>(query, JSON.stringify(tokens))?.json ?? "[]");
}

/** FTS5 can count a term's docs only by reading its whole posting list. */
function addCounts(sql: Sql, changes: [token: string, change: number][]): void {
  if (changes.length === 0) return;
  const add = `INSERT INTO evolver_term_counts SELECT key, value FROM json_each(?) WHERE true
    ON CONFLICT (token) DO UPDATE SET docs = docs + excluded.docs`;
  sql.run(add, JSON.stringify(Object.fromEntries(changes)));
  for (const [token, change] of changes) {
    if (change < 0) sql.run("DELETE FROM evolver_term_counts WHERE token = ? AND docs = 0", token);
  }
}

function createFolder(sql: Sql, name: string): Folder {
  const id = sql.run("INSERT INTO evolver_folders (folder, docs, terms) VALUES (?, 0, 0)", name);
  return { id, docs: 0, terms: 0 };
}
