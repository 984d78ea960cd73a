import { probeType } from "./tables.ts";

/**
 * A commit is one statement, so a client that dies or stalls holds no lock. Rows are locked in key order and then
 * counts in name order, so commits cannot deadlock. Sequential scans are off because a session keeps its plans, and
 * may have made them while the tables were empty.
 */
export function commitFunction(pgvector: string | undefined): string {
  return `
    CREATE FUNCTION evolver_commit(writes jsonb, lock_timeout_ms text) RETURNS boolean
    LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $function$
    DECLARE
      w record;
      old evolver_docs;
      tag_name text;
      was tsvector;
      added text[] := '{}';
      removed text[] := '{}';
      names text[] := '{}';
      amounts bigint[] := '{}';
    BEGIN
      PERFORM set_config('lock_timeout', lock_timeout_ms, true);
      FOR w IN
        SELECT * FROM jsonb_to_recordset(writes) AS x (
          key text COLLATE "C", expect text, rev text, tags text[], data text, terms text, space text, vector bytea,
          folder text, lexemes text[], bucket text, probe text
        ) ORDER BY x.key
      LOOP
        IF w.expect IS NULL THEN
          old := NULL;
          -- Also for a key that is only expected to be absent: the row holds off whoever would create it.
          INSERT INTO evolver_docs
            VALUES (w.key, coalesce(w.rev, ''), w.tags, coalesce(w.data, ''), w.terms, w.space, w.vector)
            ON CONFLICT DO NOTHING;
        ELSE
          SELECT * INTO old FROM evolver_docs WHERE key = w.key AND rev = w.expect FOR UPDATE;
        END IF;
        IF NOT FOUND THEN RAISE SQLSTATE 'EV409'; END IF;

        IF w.rev IS NULL THEN
          DELETE FROM evolver_docs WHERE key = w.key;
        ELSIF w.expect IS NOT NULL THEN
          UPDATE evolver_docs
            SET rev = w.rev, tags = w.tags, data = w.data, terms = w.terms, space = w.space, vector = w.vector
            WHERE key = w.key;
        END IF;

        FOREACH tag_name IN ARRAY coalesce(old.tags, '{}') LOOP
          CONTINUE WHEN tag_name = ANY (w.tags);
          DELETE FROM evolver_tags WHERE tag = tag_name AND key = w.key;
        END LOOP;
        FOREACH tag_name IN ARRAY w.tags LOOP
          CONTINUE WHEN tag_name = ANY (old.tags);
          INSERT INTO evolver_tags VALUES (tag_name, w.key) ON CONFLICT DO NOTHING;
        END LOOP;

        IF w.terms IS DISTINCT FROM old.terms THEN
          DELETE FROM evolver_terms WHERE key = w.key RETURNING lexemes INTO was;
          IF FOUND THEN
            removed := array_cat(removed, tsvector_to_array(was));
            names := array_cat(names, ARRAY[w.folder || ' docs', w.folder || ' terms']);
            amounts := array_cat(amounts, ARRAY[-1, -length(was)]::bigint[]);
          END IF;
          IF cardinality(w.lexemes) > 0 THEN
            INSERT INTO evolver_terms VALUES (w.key, array_to_tsvector(w.lexemes));
            added := array_cat(added, w.lexemes);
            names := array_cat(names, ARRAY[w.folder || ' docs', w.folder || ' terms']);
            amounts := array_cat(amounts, ARRAY[1, cardinality(w.lexemes)]::bigint[]);
          END IF;
        END IF;

        IF (w.space, w.vector) IS DISTINCT FROM (old.space, old.vector) THEN
          DELETE FROM evolver_vectors WHERE key = w.key;
          IF w.vector IS NOT NULL THEN
            INSERT INTO evolver_vectors VALUES (w.key, w.bucket, length(w.vector) / 4, w.probe::${probeType(pgvector)});
          END IF;
        END IF;
      END LOOP;

      IF cardinality(names) > 0 THEN
        INSERT INTO evolver_counts AS c
          SELECT name, sum(amount) FROM (
            SELECT * FROM unnest(names, amounts)
            UNION ALL SELECT unnest(added), 1
            UNION ALL SELECT unnest(removed), -1
          ) AS change (name, amount) GROUP BY name HAVING sum(amount) <> 0 ORDER BY name COLLATE "C"
          ON CONFLICT (name) DO UPDATE SET count = c.count + excluded.count;
        DELETE FROM evolver_counts WHERE name = ANY (removed || names) AND count = 0;
      END IF;
      RETURN true;
    EXCEPTION WHEN SQLSTATE 'EV409' THEN
      RETURN false;
    END $function$;
  `;
}

/** A function, since the index's settings must hold for one statement on whichever connection runs it. */
export function nearestFunction(pgvector: string): string {
  return `
    CREATE FUNCTION evolver_nearest(bucket text, size integer, probe text, wanted integer) RETURNS SETOF text
    LANGUAGE plpgsql STABLE ROWS 24 AS $function$
    BEGIN
      PERFORM set_config('hnsw.ef_search', least(1000, greatest(100, 4 * wanted))::text, true);
      PERFORM set_config('hnsw.iterative_scan', 'relaxed_order', true);
      RETURN QUERY EXECUTE format(
        $query$SELECT key FROM evolver_vectors WHERE bucket = $1 AND size = %1$s
          ORDER BY probe::${pgvector}.halfvec(%1$s) OPERATOR(${pgvector}.<#>) $2::${pgvector}.halfvec(%1$s) LIMIT $3$query$,
        size
      ) USING bucket, probe, wanted;
    END $function$;
  `;
}
