import type { Doc } from "@evolver/core";
import { type Surroundings, sharedLabels } from "../evidence/confidence.ts";
import { evidenceOn } from "../evidence/host-trials.ts";
import type { Host } from "../kinds/host/schema.ts";
import { kindOf } from "../kinds/index.ts";
import { workedTag } from "../kinds/lesson/index.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { errorTerm, RECORDS, storedIn } from "../kinds/stored.ts";
import type { Documents } from "../storage/documents.ts";
import { cosine } from "../storage/vectors.ts";
import { areOpposite } from "../text/terms.ts";
import { type DocumentFit, fitDocument } from "./document-fit.ts";
import { searchDocuments } from "./document-query.ts";
import { keywordScorer } from "./keywords.ts";
import type { QueryVector } from "./query-vector.ts";
import type { Match } from "./rank.ts";

/** A request, as it is compared with records. */
export interface Situation extends Surroundings {
  /** Redacted. */
  query: string;
  /** In mid-run, the output of the step that failed. Redacted. */
  output?: string;
  terms: string[];
  errors: string[];
  embedded?: QueryVector;
  type?: string;
  /** What is known of that host. */
  profile?: Host;
  now: number;
}

/** A match, and for a runbook or a skill that people wrote, how its text fits. */
export interface Candidate extends Match {
  /** Absent for a skill that only its tasks or errors match. */
  document?: Pick<DocumentFit, "by" | "passage">;
}

/** With a vector, half of the candidates for a wording are found by keywords, and half by meaning. */
export const eachWay = (limit: number, { embedded }: Situation): number => (embedded ? limit / 2 : limit);

/** The union of the candidates by keyword, vector, error signature, and host and type, each with its signals. */
export async function findMatches(documents: Documents, situation: Situation, limit: number): Promise<Candidate[]> {
  const { terms, errors, embedded, host, type = "general" } = situation;
  const [byWording, byError, byHost, byText] = await Promise.all([
    documents.search({
      folder: RECORDS,
      terms,
      limit: eachWay(limit, situation),
      ...(embedded && { vector: embedded.vector }),
    }),
    errors.length > 0 ? documents.search({ folder: RECORDS, terms: errors.map(errorTerm), limit }) : undefined,
    host !== undefined && type !== "general"
      ? documents.list({ prefix: RECORDS, tags: [workedTag(host, type)], limit })
      : [],
    searchDocuments(documents, situation, limit),
  ]);
  const score = keywordScorer(terms, byWording);
  const found = [...byWording.docs, ...(byError?.docs ?? []), ...byHost, ...(byText?.docs ?? [])];
  const docs = new Map(found.map((doc) => [doc.key, doc]));
  const scored = [...docs.values()].map((doc) => {
    const { phrases, record } = storedIn(doc);
    const fit = score(phrases);
    const successes = "evidence" in record ? record.evidence.successes : 0;
    return { doc, phrases, fit, successes, task: `${record.kind} ${phrases.wordings[fit.wording]}` };
  });
  const matches = scored.map(async ({ doc, phrases, fit, successes, task }): Promise<Candidate> => {
    // Of two fixes for one and the same task, the shorter scores higher. It must not lead one that has worked more often.
    const rivals = scored.filter((other) => other.task === task && other.successes < successes && fit.terms.length > 0);
    const record = await withHostTrials(documents, storedIn(doc).record, situation);
    const match: Match = {
      record,
      ...fit,
      keywords: Math.max(fit.keywords, ...rivals.map((other) => other.fit.keywords)),
      similarity: similarityOf(doc, embedded),
      errors: "errors" in record ? record.errors.filter((signature) => errors.includes(signature)) : [],
      sameType: "type" in record && record.type === type && type !== "general",
      opposite: phrases.wordings.every((wording) => areOpposite(terms[0], wording.split(" ", 1)[0])),
      among: byWording.total,
      typed: type !== "general",
      host: affinityOf(record, situation),
      labels: labelAffinityOf(record, situation),
      ...kindOf(record).appraise(record, situation.now, situation),
    };
    return phrases.document && byText
      ? withDocumentFit(match, fitDocument(phrases.document, byText.query, record.kind === "runbook"))
      : match;
  });
  return Promise.all(matches);
}

/** A skill's own tasks and errors find it as a lesson's do. Otherwise only the stricter fit of its text counts. */
function withDocumentFit(match: Match, { by, passage, errors, ...fit }: DocumentFit): Candidate {
  const { record, wording } = match;
  const byTask = record.kind === "skill" && (wording > 0 || match.errors.length > 0);
  if (byTask && by === undefined) return match;
  const opposite = match.opposite && by !== "name";
  return { ...match, ...fit, errors: [...match.errors, ...errors], opposite, document: { by, passage } };
}

function similarityOf(doc: Doc, embedded: QueryVector | undefined): number | undefined {
  const near = cosine(doc.vector, embedded?.vector);
  if (near === undefined || !embedded) return undefined;
  return Math.max(0, (near - embedded.baseline) / (1 - embedded.baseline));
}

async function withHostTrials(documents: Documents, record: MemoryRecord, here: Surroundings): Promise<MemoryRecord> {
  if (!("evidence" in record)) return record;
  // A distilled skill has its lesson's evidence.
  const owner = (record.kind === "skill" && record.lesson) || record.id;
  return { ...record, evidence: await evidenceOn(documents, owner, record.evidence, here) };
}

function affinityOf(record: MemoryRecord, { host, profile }: Situation): Match["host"] {
  if (host === undefined) return "other";
  if (!("evidence" in record)) return "host" in record && record.host === host ? "same" : "other";
  if (record.kind === "lesson" && record.host === host) return "same";
  const { recent, successes } = record.evidence;
  // A record that only failed on this host counts as this host's only when it never worked anywhere: it is a warning.
  if (recent.some((trial) => trial.host === host && (trial.ok !== false || successes === 0))) return "same";
  const { os, packageManager } = "platform" in record ? record.platform : {};
  const like =
    (os && os === profile?.os?.value) || (packageManager && packageManager === profile?.packageManager?.value);
  return like ? "like" : "other";
}

function labelAffinityOf(record: MemoryRecord, { labels }: Situation): Match["labels"] {
  if (!labels || !("evidence" in record)) return undefined;
  const { recent, successes } = record.evidence;
  const places = [
    ...recent.filter(({ ok }) => ok !== false || successes === 0),
    ...("labels" in record ? [record] : []),
  ];
  const shares = places.flatMap((place) => {
    const comparable = Object.keys(place.labels ?? {}).filter((name) => Object.hasOwn(labels, name)).length;
    return comparable > 0 ? [sharedLabels(place, labels) / comparable] : [];
  });
  return shares.length > 0 ? Math.max(...shares) : undefined;
}
