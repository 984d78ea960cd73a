import type { Sql } from "./client.ts";
import { changePostings, type PostingChange, postingOf } from "./postings.ts";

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

/** For each token, whether each posting is added or removed. */
type Postings = Map<string, Map<number, boolean>>;

/** A term of a folder, in plain letters and digits, whatever the database's encoding. */
export function tokenOf(folder: Folder, term: string): string {
  return `${folder.id}z${term.replace(/[^a-y0-9]/g, (unit) => `z${unit.charCodeAt(0).toString(35)}z`)}`;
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
  const postings: Postings = new Map();
  const counts = new Map<string, number>();
  for (const sign of [-1, 1]) {
    for (const { id, folder: name, before, after } of changes) {
      const terms = sign < 0 ? before : after;
      if (terms.length === 0) continue;
      const folder = folders.get(name) as Folder;
      for (const token of notePostings(postings, folder, id, terms, sign > 0))
        counts.set(token, (counts.get(token) ?? 0) + sign);
      folder.docs += sign;
      folder.terms += sign * terms.length;
    }
  }
  writePostings(sql, postings);
  addCounts(
    sql,
    [...counts].filter(([, change]) => change !== 0),
  );
  for (const { id, docs, terms } of folders.values()) {
    if (docs === 0) sql.run("DELETE FROM evolver_folders WHERE id = ?", id);
    else sql.run("UPDATE evolver_folders SET docs = ?, terms = ? WHERE id = ?", docs, terms, id);
  }
}

/** Fills an empty table of postings from the docs. */
export function rebuildTerms(sql: Sql): void {
  const named = sql.all<Folder & { folder: string }>("SELECT * FROM evolver_folders");
  const folders = new Map(named.map((each) => [each.folder, each]));
  const page = "SELECT id, key, terms FROM evolver_docs WHERE id > ? AND terms <> '[]' ORDER BY id LIMIT 10000";
  for (let after: number | undefined = 0; after !== undefined; ) {
    const docs: { id: number; key: string; terms: string }[] = sql.all(page, after);
    const postings: Postings = new Map();
    for (const { id, key, terms } of docs)
      notePostings(postings, folders.get(folderOf(key)) as Folder, id, JSON.parse(terms), true);
    writePostings(sql, postings);
    after = docs.at(-1)?.id;
  }
}

/** Returns the doc's tokens. */
function notePostings(postings: Postings, folder: Folder, id: number, terms: string[], present: boolean): Set<string> {
  const tokens = new Set(terms.map((term) => tokenOf(folder, term)));
  for (const token of tokens)
    postings.set(token, (postings.get(token) ?? new Map()).set(postingOf(id, terms), present));
  return tokens;
}

function writePostings(sql: Sql, postings: Postings): void {
  for (const [token, own] of postings) {
    const changes = Array.from(own, ([posting, present]): PostingChange => ({ posting, present }));
    changePostings(sql, token, changes);
  }
}

/** How many docs have each token. */
export function countsOf(sql: Sql, tokens: string[]): number[] {
  const query = `SELECT json_group_array(ifnull(c.docs, 0)) AS json
    FROM json_each(?) j LEFT JOIN evolver_term_counts c ON c.token = j.value`;
  return JSON.parse(sql.get<{ json: string }>(query, JSON.stringify(tokens))?.json ?? "[]");
}

/** Counts are kept apart, so that a search need not read the postings of the commonest terms. */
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
