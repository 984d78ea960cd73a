import {
  canonicalHost,
  clip,
  type Embedder,
  labelsSchema,
  parseInput,
  type RecallRequest,
  type WarningEvent,
} from "@evolver/core";
import { hostId } from "../kinds/host/merge.ts";
import { customsOf } from "../kinds/host/prompt-text.ts";
import type { Host } from "../kinds/host/schema.ts";
import { staleIn } from "../kinds/index.ts";
import { refusalsInRepo } from "../kinds/preference/in-repo.ts";
import { refusedTag } from "../kinds/preference/index.ts";
import { covers, type Rule, rulesAt } from "../kinds/preference/rules.ts";
import type { Preference } from "../kinds/preference/schema.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { RECORD_COUNTS, RECORDS, storedIn } from "../kinds/stored.ts";
import type { RecallLimits } from "../limits.ts";
import type { Documents } from "../storage/documents.ts";
import { errorSignatures } from "../text/errors.ts";
import { sketchOf, termsOf } from "../text/terms.ts";
import { eachWay, findMatches, type Situation } from "./matches.ts";
import { ownWords } from "./own-words.ts";
import type { Found } from "./prompt-block.ts";
import { type QueryVector, queryEmbedder } from "./query-vector.ts";
import { type Match, type Ranker, relevance } from "./rank.ts";
import { applyingTo, type Hit, scoreMatches, selectHits } from "./select.ts";

const CANDIDATES = 24;
/** For a second search when nearly all candidates are warnings, since a fix may rank just below them. */
const MORE_CANDIDATES = 400;
const SEARCH_CANDIDATES = 300;
const REFUSALS = 50;
const MAX_QUERY = 8_000;
const MAX_ERROR = 200_000;

export interface RecallerOptions {
  documents: Documents;
  embedder?: Embedder;
  rank: Ranker;
  limits: RecallLimits;
  redact(text: string): string;
  now(): number;
  warn(warning: WarningEvent): void;
}

/** Finds the records for a request. It never writes. */
export class Recaller {
  readonly #options: RecallerOptions;
  readonly #embed: ReturnType<typeof queryEmbedder> | undefined;
  #spaceChecked = false;

  constructor(options: RecallerOptions) {
    this.#options = options;
    this.#embed = options.embedder && queryEmbedder(options.embedder, options.warn);
  }

  /** The hits to inject, what is known of the host, and whether that is worth saying. */
  async find(given: RecallRequest, type?: string): Promise<Found> {
    const { documents, rank, limits } = this.#options;
    const request = { ...given, host: given.host === undefined ? undefined : canonicalHost(given.host) };
    const midRun = request.error !== undefined;
    const [profile, onHost] = await this.#knownOf(request.host);
    const situation = { ...(await this.#situationOf(request)), type, profile };
    if (midRun && situation.errors.length === 0) return { hits: [], aboutHost: false };

    const [inRepo, rules] = await Promise.all([
      refusalsInRepo(documents, situation),
      rulesAt(documents, situation, onHost).then((all) => all.slice(0, limits.rules)),
    ]);
    // A rule says when a refused command is wrong. The refusal alone would say that it always is.
    const isCovered = (record: MemoryRecord): boolean =>
      record.kind === "preference" && rules.some((rule) => rule.id === record.id || covers(rule, record));
    const refusals = [...onHost, ...inRepo].filter((record) => !record.rule && !isCovered(record));

    const fresh = ({ record }: Match): boolean => !request.exclude?.includes(record.id);
    const search = async (limit: number): Promise<Hit[]> => {
      const matches = await findMatches(documents, situation, limit);
      // An error that a lesson in the prompt has answered needs no second one.
      // A runbook that quotes it may have been shown for another of its sections, and so keeps out only runbooks.
      const inPrompt = matches.filter((match) => !fresh(match) && match.standing !== "avoid");
      const isNews = ({ record, errors }: Match): boolean => {
        const answering = inPrompt.filter((other) => other.record.kind !== "runbook" || record.kind === "runbook");
        return errors.some((error) => !answering.some((other) => other.errors.includes(error)));
      };
      return scoreMatches(
        matches.filter((match) => fresh(match) && !isCovered(match.record) && (!midRun || isNews(match))),
        rank,
      );
    };
    const applies = applyingTo(situation);
    let hits = await search(CANDIDATES);
    if (hits.filter((hit) => hit.standing === "avoid" && applies(hit)).length >= eachWay(CANDIDATES, situation) * 0.75)
      hits = await search(MORE_CANDIDATES);

    const recalled = hits.flatMap((hit) => {
      const { record } = hit;
      if (record.kind !== "preference" || record.rule) return [];
      return (request.host === undefined || record.host === undefined) && applies(hit) ? [record] : [];
    });
    const chosen = selectHits(hits, applies, [...refusals, ...recalled], limits).map((hit) => ({
      ...hit,
      words: ownWords(situation.query, hit.terms),
    }));
    if (midRun) return { hits: chosen, profile, aboutHost: false };
    const room = limits.preferences - chosen.filter(({ record }) => record.kind === "preference").length;
    const standing = refusals
      .filter(({ id }) => !chosen.some(({ record }) => record.id === id))
      .map(standingRefusal)
      .filter(fresh)
      .slice(0, room);
    const named = profile?.programs.some(({ name, present }) => !present && request.query.includes(name));
    const asked = /\b(?:os|distro|distribution|operating system|package manager|init system)\b|系统|包管理/i.test(
      request.query,
    );
    const operational = type !== undefined && type !== "general";
    // Where its services and their files are not what one would guess, any task may need to know.
    const { notes = [], tools = [] } = profile ? customsOf(profile) : {};
    const particular = notes.length > 0 || tools.some((usage) => usage.includes("NAME"));
    const useful = chosen.length > 0 || particular || named === true || asked || operational;
    return {
      hits: [...rules.map(standingRefusal).filter(fresh), ...chosen, ...standing],
      profile,
      aboutHost: useful && !request.exclude?.includes(profile?.id ?? ""),
    };
  }

  /** The rules that hold at the request's place, those nearest to its task first. */
  async rulesAt({ query, host: given, labels }: RecallRequest): Promise<Rule[]> {
    const host = given === undefined ? undefined : canonicalHost(given);
    const [, onHost] = await this.#knownOf(host);
    return rulesAt(this.#options.documents, { host, labels, terms: termsOf(clip(query, MAX_QUERY)) }, onHost);
  }

  /** The closest records, with no floor on keywords. */
  async search(text: string): Promise<Match[]> {
    const matches = await findMatches(
      this.#options.documents,
      await this.#situationOf({ query: text }),
      SEARCH_CANDIDATES,
    );
    return matches
      .filter(({ terms, errors, similarity = 0 }) => terms.length + errors.length > 0 || similarity > 0.25)
      .sort((a, b) => relevance(b) - relevance(a));
  }

  async #situationOf(request: RecallRequest): Promise<Situation> {
    const { redact, now } = this.#options;
    const query = clip(redact(clip(request.query, 2 * MAX_QUERY)), MAX_QUERY);
    const output = request.error === undefined ? undefined : redact(request.error.slice(-MAX_ERROR));
    const embedded =
      request.error === undefined && query.trim() !== "" ? await this.#embed?.(query, request.signal) : undefined;
    if (embedded && !this.#spaceChecked) await this.#checkSpace(embedded);
    const terms = termsOf(query);
    const labels = request.labels && parseInput(labelsSchema, request.labels, "labels");
    const here = { host: request.host, labels, sketch: sketchOf(terms) };
    return { ...here, query, output, terms, errors: errorSignatures(output ?? query), embedded, now: now() };
  }

  async #knownOf(host: string | undefined): Promise<[Host | undefined, Preference[]]> {
    if (host === undefined) return [undefined, []];
    const { documents } = this.#options;
    const [profile, refusals] = await Promise.all([
      documents.get(RECORDS + hostId(host)),
      documents.list({ prefix: `${RECORDS}preference-`, tags: [refusedTag(host)], limit: REFUSALS }),
    ]);
    const preferences = refusals.map((doc) => storedIn(doc).record as Preference);
    return [
      profile && (storedIn(profile).record as Host),
      preferences.sort((a, b) => b.confirmedAt.localeCompare(a.confirmedAt)),
    ];
  }

  async #checkSpace({ vector }: QueryVector): Promise<void> {
    this.#spaceChecked = true;
    const stale = staleIn(await this.#options.documents.data(RECORD_COUNTS), vector.space, vector.values.length);
    if (stale === 0) return;
    const message = `${stale} of the records have no vector from ${vector.space}, and are found by keywords alone. Run "evolver reembed", or call reembed().`;
    this.#options.warn({ type: "warning", code: "embeddings_stale", message });
  }
}

/** A refusal or rule of a host is shown for every task on that host, whether or not the words match. */
function standingRefusal(record: Preference): Hit {
  const unmatched = {
    wording: 0,
    terms: [],
    keywords: 0,
    coverage: 0,
    contained: 0,
    errors: [],
    sameType: false,
    opposite: false,
    among: 0,
    typed: false,
  };
  return { record, ...unmatched, host: "same", confidence: 1, standing: "active", score: 0 };
}
