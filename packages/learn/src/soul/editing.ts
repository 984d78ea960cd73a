import { isDeepStrictEqual } from "node:util";
import { coded, EvolverError, mapStrings, parseInput } from "@evolver/core";
import { type Commit, mergeLists, type Proposal } from "@evolver/memory";
import * as z from "zod";
import type { Principle, SoulContent } from "../api/soul.ts";
import { soulTokens } from "./prompt-lines.ts";

export const SOUL = "creed";
/** Every principle that applies reaches the prompt, so their size is limited when they are saved. */
const MAX_SOUL_TOKENS = 4_000;

export const SOUL_HISTORY = "creed-history/";
const historyKey = (version: number): string => SOUL_HISTORY + String(version).padStart(8, "0");

const label = z.string().trim().min(1).max(256).optional();
const principles = z
  .array(z.object({ text: z.string().trim().min(1).max(2_000), taskType: label, channel: label }))
  .transform(distinct)
  .pipe(z.array(z.custom<Principle>()).max(200, "has more than 200 entries"));
export const soulContentSchema = z.strictObject({
  identity: z.string().trim().max(4_000),
  principles,
  antiPatterns: principles,
});

export interface StoredSoul extends SoulContent {
  version: number;
  updatedAt?: string;
}

export const EMPTY_SOUL: StoredSoul = { identity: "", principles: [], antiPatterns: [], version: 0 };

/**
 * Only a person's edits and approvals change the Soul. Earlier versions are kept. With `from`, the change was made to that
 * version, and is merged with what has been saved since.
 */
export async function changeSoul(
  commit: Commit,
  change: (content: SoulContent) => Partial<SoulContent>,
  from?: number,
): Promise<void> {
  const { transaction, now } = commit;
  const stored = (await transaction.get<StoredSoul>(SOUL)) ?? EMPTY_SOUL;
  const present = contentOf(stored);
  const base = from === undefined || from === stored.version ? present : await earlierContent(commit, from);
  const edited = parseInput(soulContentSchema, { ...base, ...mapStrings(change(base), String) }, "Soul");
  const merged = base === present ? edited : parseInput(soulContentSchema, mergeEdits(base, edited, stored), "Soul");
  const next = mapStrings(merged, String);
  if (isDeepStrictEqual(present, next)) return;
  checkSize(next, present);
  if (stored.version > 0) transaction.put(historyKey(stored.version), stored);
  transaction.put(SOUL, { ...next, version: stored.version + 1, updatedAt: now } satisfies StoredSoul);
}

export function contentOf({ identity, principles, antiPatterns }: SoulContent): SoulContent {
  return { identity, principles, antiPatterns };
}

export async function rollBackSoul(commit: Commit, version?: number, from?: number): Promise<void> {
  const stored = (await commit.transaction.get<StoredSoul>(SOUL)) ?? EMPTY_SOUL;
  if (from !== undefined && from !== stored.version) {
    throw new EvolverError(
      "conflict",
      `The Soul is now at version ${stored.version}, not ${from}. Nothing was changed.`,
    );
  }
  const wanted = version === stored.version ? stored : await earlierSoul(commit, version ?? stored.version - 1);
  if (!wanted) {
    const which = version === undefined ? "earlier version" : `version ${version}`;
    throw new EvolverError("not_found", `The Soul has no ${which}. It is at version ${stored.version}.`);
  }
  await changeSoul(commit, () => contentOf(wanted));
}

async function earlierSoul({ transaction }: Commit, version: number): Promise<StoredSoul | undefined> {
  return version === 0 ? EMPTY_SOUL : transaction.get<StoredSoul>(historyKey(version));
}

async function earlierContent(commit: Commit, version: number): Promise<SoulContent> {
  const earlier = await earlierSoul(commit, version);
  if (earlier) return contentOf(earlier);
  throw new EvolverError("conflict", `The Soul has no version ${version}. Read it again, and repeat the edit.`);
}

function mergeEdits(base: SoulContent, mine: SoulContent, theirs: StoredSoul): SoulContent {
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
function checkSize(next: SoulContent, present: SoulContent): void {
  const tokens = soulTokens(next);
  if (tokens <= Math.max(MAX_SOUL_TOKENS, soulTokens(present))) return;
  const count = (n: number): string => n.toLocaleString("en");
  const [size, over, limit] = [count(tokens), count(tokens - MAX_SOUL_TOKENS), count(MAX_SOUL_TOKENS)];
  const tooLong = coded("soul_too_long");
  throw new EvolverError(
    "invalid_input",
    tooLong`The Soul would take ${size} tokens, which is ${over} over its limit of ${limit}. Shorten or remove principles.`,
  );
}

function keyOf({ text, taskType, channel }: Principle): string {
  return JSON.stringify([text, taskType?.toLowerCase(), channel?.toLowerCase()]);
}

function distinct(list: Principle[]): Principle[] {
  return [...new Map(list.map((each) => [keyOf(each), each])).values()];
}

export function addApproved(
  commit: Commit,
  { kind, text, taskType }: Exclude<Proposal, { kind: "change" }>,
): Promise<void> {
  const list = kind === "principle" ? "principles" : "antiPatterns";
  return changeSoul(commit, (content) => ({ [list]: [...content[list], { text, taskType }] }));
}
