import { isDeepStrictEqual } from "node:util";
import { EvolverError, parseInput } from "@evolver/core";
import { type Book, mapStrings } from "@evolver/memory/internal";
import * as z from "zod";
import type { Creed, Principle } from "../api/curation.ts";
import { mergeLists } from "../curation/merge-lists.ts";
import { soulTokens } from "../recall/notes.ts";

export const CREED = "creed";
/** Every principle that applies reaches the prompt, so their size is limited when they are saved. */
const MAX_SOUL_TOKENS = 4_000;

const historyKey = (version: number): string => `creed-history/${String(version).padStart(8, "0")}`;

const label = z.string().trim().min(1).max(256).optional();
const principles = z
  .array(z.object({ text: z.string().trim().min(1).max(2_000), taskType: label, channel: label }))
  .transform(distinct)
  .refine((list) => list.length <= 200, "has more than 200 entries");
export const creedSchema = z.strictObject({
  identity: z.string().trim().max(4_000),
  principles,
  antiPatterns: principles,
});

export interface StoredCreed extends Creed {
  version: number;
  updatedAt?: string;
}

export const NO_CREED: StoredCreed = { identity: "", principles: [], antiPatterns: [], version: 0 };

/**
 * Only what a person asked for comes through here. Earlier versions are kept. With `from`, the change was made to that
 * version, and is merged with what has been saved since.
 */
export async function changeCreed(book: Book, change: (creed: Creed) => Partial<Creed>, from?: number): Promise<void> {
  const { transaction, now } = book;
  const stored = (await transaction.get<StoredCreed>(CREED)) ?? NO_CREED;
  const present = creedIn(stored);
  const base = from === undefined || from === stored.version ? present : await earlierCreed(book, from);
  const edited = parseInput(creedSchema, { ...base, ...mapStrings(change(base), String) }, "Soul");
  const merged = base === present ? edited : parseInput(creedSchema, mergeCreeds(base, edited, stored), "Soul");
  const next = mapStrings(merged, String);
  if (isDeepStrictEqual(present, next)) return;
  checkSize(next, present);
  if (stored.version > 0) transaction.put(historyKey(stored.version), stored);
  transaction.put(CREED, { ...next, version: stored.version + 1, updatedAt: now } satisfies StoredCreed);
}

function creedIn({ identity, principles, antiPatterns }: Creed): Creed {
  return { identity, principles, antiPatterns };
}

async function earlierCreed({ transaction }: Book, version: number): Promise<Creed> {
  const earlier = version === 0 ? NO_CREED : await transaction.get<StoredCreed>(historyKey(version));
  if (earlier) return creedIn(earlier);
  throw new EvolverError("conflict", `The Soul has no version ${version}. Read it again, and repeat the edit.`);
}

function mergeCreeds(base: Creed, mine: Creed, theirs: StoredCreed): Creed {
  const conflict = (part: string): never => {
    throw new EvolverError(
      "conflict",
      `Someone else has changed ${part} meanwhile, so nothing was saved. Look at version ${theirs.version} of the Soul, and edit again.`,
    );
  };
  const identities = new Set([mine.identity, theirs.identity].filter((identity) => identity !== base.identity));
  const [identity = base.identity] = identities.size > 1 ? conflict("the identity") : identities;
  return {
    identity,
    principles:
      mergeLists(base.principles, mine.principles, theirs.principles, keyOf) ?? conflict("the same principle"),
    antiPatterns:
      mergeLists(base.antiPatterns, mine.antiPatterns, theirs.antiPatterns, keyOf) ?? conflict("the same anti-pattern"),
  };
}

/** A Soul that is over the limit already may be changed in any way that does not make it larger. */
function checkSize(next: Creed, present: Creed): void {
  const tokens = soulTokens(next);
  if (tokens <= Math.max(MAX_SOUL_TOKENS, soulTokens(present))) return;
  const [size, over, limit] = [tokens, tokens - MAX_SOUL_TOKENS, MAX_SOUL_TOKENS].map((n) => n.toLocaleString("en"));
  throw new EvolverError(
    "invalid_input",
    `The Soul would take ${size} tokens, which is ${over} over its limit of ${limit}. Shorten or remove principles.`,
  );
}

function keyOf({ text, taskType, channel }: Principle): string {
  return JSON.stringify([text, taskType?.toLowerCase(), channel?.toLowerCase()]);
}

function distinct(list: Principle[]): Principle[] {
  return [...new Map(list.map((each) => [keyOf(each), each])).values()];
}
