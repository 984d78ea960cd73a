import type { Doc } from "@evolver/core";
import { appraise } from "../evidence.ts";
import type { Host, MemoryRecord } from "../records.ts";
import { RECORDS, storedIn, workedTag } from "../storage/book.ts";
import { errorTerm } from "../storage/content.ts";
import { withEvidenceOn } from "../storage/host-trials.ts";
import type { Scoped } from "../storage/scoped.ts";
import { cosine } from "../storage/vectors.ts";
import { areOpposite } from "../text/terms.ts";
import { keywordScorer } from "./keywords.ts";
import { hostAffinity } from "./platform.ts";
import type { QueryVector } from "./query-vector.ts";
import type { Match } from "./rank.ts";

/** A request, as it is compared with records. */
export interface Situation {
  /** Redacted. */
  query: string;
  terms: string[];
  errors: string[];
  embedded?: QueryVector;
  type?: string;
  host?: string;
  /** What is known of that host. */
  profile?: Host;
  now: number;
}

/** The union of the candidates by keyword, vector, error signature, and host and type, each with its signals. */
export async function findMatches(scoped: Scoped, situation: Situation, limit: number): Promise<Match[]> {
  const { terms, errors, embedded } = situation;
  const { host, type = "general" } = situation;
  const [byWording, byError, byHost] = await Promise.all([
    scoped.search({ folder: RECORDS, terms, limit, ...(embedded && { vector: embedded.vector }) }),
    errors.length > 0 ? scoped.search({ folder: RECORDS, terms: errors.map(errorTerm), limit }) : undefined,
    host !== undefined && type !== "general"
      ? scoped.list({ prefix: RECORDS, tags: [workedTag(host, type)], limit })
      : [],
  ]);
  const score = keywordScorer(terms, byWording);
  const docs = new Map([...byWording.docs, ...(byError?.docs ?? []), ...byHost].map((doc) => [doc.key, doc]));
  const records = await Promise.all(
    [...docs.values()].map((doc) => withEvidenceOn(scoped, storedIn(doc).record, host)),
  );
  return [...docs.values()].map((doc, i) => {
    const { phrases } = storedIn(doc);
    const record = records[i] as MemoryRecord;
    return {
      record,
      ...score(phrases),
      similarity: similarityOf(doc, embedded),
      errors: "errors" in record ? record.errors.filter((signature) => errors.includes(signature)) : [],
      sameType: "type" in record && record.type === type && type !== "general",
      opposite: phrases.wordings.every((wording) => areOpposite(terms[0], wording.split(" ", 1)[0])),
      among: byWording.total,
      typed: type !== "general",
      host: affinityOf(record, situation),
      ...appraise(record, situation.now, situation.host),
    };
  });
}

function similarityOf(doc: Doc, embedded: QueryVector | undefined): number | undefined {
  const near = cosine(doc.vector, embedded?.vector);
  if (near === undefined || !embedded) return undefined;
  return Math.max(0, (near - embedded.baseline) / (1 - embedded.baseline));
}

function affinityOf(record: MemoryRecord, { host, profile }: Situation): Match["host"] {
  if (record.kind === "lesson" || record.kind === "skill") return hostAffinity(record, host, profile);
  return host !== undefined && "host" in record && record.host === host ? "same" : "other";
}
