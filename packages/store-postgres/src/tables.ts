export const VERSION = 1;

/** `pgvector` is the quoted name of the schema that holds the extension. */
export function tables(pgvector: string | undefined): string {
  return `
    CREATE TABLE evolver_format (version integer NOT NULL, pgvector text);
    INSERT INTO evolver_format VALUES (${VERSION}, ${pgvector ? `$name$${pgvector}$name$` : "NULL"});

    -- JSON is kept as text, since jsonb refuses NUL. With no statistics, no sample of it outlives a deleted doc.
    CREATE TABLE evolver_docs (
      key text COLLATE "C" PRIMARY KEY, rev text NOT NULL, tags text[] NOT NULL,
      data text NOT NULL, terms text, space text, vector bytea
    );
    ALTER TABLE evolver_docs ALTER data SET STATISTICS 0, ALTER terms SET STATISTICS 0, ALTER vector SET STATISTICS 0;
    CREATE TABLE evolver_tags (tag text COLLATE "C", key text COLLATE "C", PRIMARY KEY (tag, key));

    CREATE TABLE evolver_terms (key text COLLATE "C" PRIMARY KEY, lexemes tsvector NOT NULL);
    CREATE INDEX evolver_terms_lexemes ON evolver_terms USING gin (lexemes) WITH (gin_pending_list_limit = 256);
    CREATE TABLE evolver_counts (name text COLLATE "C" PRIMARY KEY, count bigint NOT NULL) WITH (fillfactor = 70);

    CREATE TABLE evolver_vectors (
      key text COLLATE "C" PRIMARY KEY, bucket text COLLATE "C" NOT NULL, size integer NOT NULL,
      probe ${probeType(pgvector)} NOT NULL
    );
    CREATE INDEX evolver_vectors_bucket ON evolver_vectors (bucket);
  `;
}

/** The type of `probe`, the approximate copy of a vector that is searched. `evolver_docs` has the exact one. */
export function probeType(pgvector: string | undefined): string {
  return pgvector ? `${pgvector}.halfvec` : "varbit";
}
