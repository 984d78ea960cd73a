import { EvolverError } from "@evolver/core";
import type { Sql } from "./client.ts";

const VERSION = 1;

// The version has a table of its own, since `user_version` belongs to the owner of a shared database.
const SCHEMA = `
  CREATE TABLE evolver_format (version INTEGER NOT NULL);
  INSERT INTO evolver_format VALUES (${VERSION});

  CREATE TABLE evolver_docs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, rev TEXT NOT NULL,
    tags TEXT NOT NULL, terms TEXT, data TEXT NOT NULL
  );
  CREATE TABLE evolver_tags (tag TEXT, key TEXT, PRIMARY KEY (tag, key)) WITHOUT ROWID;

  CREATE TABLE evolver_folders (
    id INTEGER PRIMARY KEY, folder TEXT NOT NULL UNIQUE, docs INTEGER NOT NULL, terms INTEGER NOT NULL
  );
  CREATE VIRTUAL TABLE evolver_terms USING fts5 (tokens, content='', columnsize=0, detail=none, tokenize=ascii);
  CREATE TABLE evolver_term_counts (token TEXT PRIMARY KEY, docs INTEGER NOT NULL) WITHOUT ROWID;

  CREATE TABLE evolver_vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT, doc INTEGER NOT NULL UNIQUE,
    folder TEXT NOT NULL, space TEXT NOT NULL, size INTEGER NOT NULL, vector BLOB NOT NULL
  );
  CREATE INDEX evolver_vectors_by_space ON evolver_vectors (folder, space, size);
`;

/** Only reads. Throws for a store of a later format. */
export function hasSchema(sql: Sql, name: string): boolean {
  if (!sql.get("SELECT 1 FROM sqlite_master WHERE name = 'evolver_format'")) return false;
  const version = sql.get<{ version: number }>("SELECT version FROM evolver_format")?.version ?? VERSION;
  if (version > VERSION) {
    const message = `${name} has format ${version}, and this Evolver reads up to ${VERSION}. Upgrade Evolver.`;
    throw new EvolverError("store_too_new", message);
  }
  return true;
}

export function createSchema(sql: Sql, name: string): void {
  sql.transaction("IMMEDIATE", () => {
    if (!hasSchema(sql, name)) sql.exec(SCHEMA);
  });
}
