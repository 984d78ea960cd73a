import { EvolverError, messageOf } from "@evolver/core";
import type { Sql } from "./client.ts";
import { DURABLE, withPragmas } from "./durability.ts";
import { rebuildTerms } from "./term-index.ts";
import { rebuildVectors } from "./vector-index.ts";

const VERSION = 2;

// The version has a table of its own, since `user_version` belongs to the owner of a shared database.
const TABLES = `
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
  CREATE TABLE evolver_term_counts (token TEXT PRIMARY KEY, docs INTEGER NOT NULL) WITHOUT ROWID;

  CREATE TABLE evolver_vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT, doc INTEGER NOT NULL UNIQUE,
    folder TEXT NOT NULL, space TEXT NOT NULL, size INTEGER NOT NULL, vector BLOB NOT NULL
  );
  CREATE INDEX evolver_vectors_by_space ON evolver_vectors (folder, space, size);
`;

/** What format 2 added. All of it can be made again from the other tables. */
const searchIndexes = (database: "main" | "temp"): string => `
  CREATE TABLE ${database}.evolver_postings (
    token TEXT NOT NULL, first INTEGER NOT NULL, distances BLOB NOT NULL, PRIMARY KEY (token, first)
  );
  CREATE TABLE ${database}.evolver_spaces (
    id INTEGER PRIMARY KEY AUTOINCREMENT, folder TEXT NOT NULL, space TEXT NOT NULL, size INTEGER NOT NULL,
    vectors INTEGER NOT NULL, sampled INTEGER NOT NULL, centre BLOB NOT NULL, UNIQUE (folder, space, size)
  );
  CREATE TABLE ${database}.evolver_codes (
    version INTEGER PRIMARY KEY AUTOINCREMENT, space INTEGER NOT NULL, block INTEGER NOT NULL, codes BLOB,
    UNIQUE (space, block)
  );
  CREATE INDEX ${database}.evolver_codes_by_space ON evolver_codes (space);
`;

/** 0 for a database with no store in it. Only reads. Throws for a store of a later format. */
export function formatOf(sql: Sql, name: string): number {
  if (!sql.get("SELECT 1 FROM sqlite_master WHERE name = 'evolver_format'")) return 0;
  const version = sql.get<{ version: number }>("SELECT version FROM evolver_format")?.version ?? VERSION;
  if (version > VERSION) {
    const message = `${name} has format ${version}, and this Evolver reads up to ${VERSION}. Upgrade Evolver.`;
    throw new EvolverError("store_too_new", message);
  }
  return version;
}

/** Creates the tables, or upgrades them, in one transaction. */
export function prepareSchema(sql: Sql, name: string): void {
  const found = formatOf(sql, name);
  if (found === VERSION) return;
  try {
    withPragmas(sql, DURABLE, () => sql.transaction("IMMEDIATE", () => upgrade(sql, formatOf(sql, name))));
  } catch (error) {
    if (found === 0 || !messageOf(error).includes("readonly")) throw error;
    // A store that cannot be written, such as a backup, gets indexes that last as long as the connection.
    if (!sql.get("SELECT 1 FROM sqlite_temp_master WHERE name = 'evolver_codes'"))
      sql.transaction("DEFERRED", () => addSearchIndexes(sql, "temp"));
  }
}

function upgrade(sql: Sql, from: number): void {
  if (from === VERSION) return;
  sql.exec(from === 0 ? TABLES : `DROP TABLE evolver_terms; UPDATE evolver_format SET version = ${VERSION}`);
  addSearchIndexes(sql, "main");
}

function addSearchIndexes(sql: Sql, database: "main" | "temp"): void {
  sql.exec(searchIndexes(database));
  rebuildTerms(sql);
  rebuildVectors(sql);
}
