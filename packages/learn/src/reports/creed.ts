import { isDeepStrictEqual } from "node:util";
import { parseInput } from "@evolver/core";
import { type Book, mapStrings } from "@evolver/memory/internal";
import * as z from "zod";
import type { Creed, Principle } from "../api/curation.ts";

export const CREED = "creed";
const CREED_HISTORY = "creed-history/";

const label = z.string().trim().min(1).max(256).optional();
const principles = z
  .array(z.object({ text: z.string().trim().min(1).max(2_000), taskType: label, channel: label }))
  .max(200);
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

/** Only what a person asked for comes through here. Earlier versions are kept. */
export async function changeCreed({ transaction, now }: Book, change: (creed: Creed) => Partial<Creed>): Promise<void> {
  const stored = (await transaction.get<StoredCreed>(CREED)) ?? NO_CREED;
  const { version, updatedAt: _, ...old } = stored;
  const changed = parseInput(creedSchema, { ...old, ...mapStrings(change(old), String) }, "Soul");
  const next = mapStrings(
    { ...changed, principles: distinct(changed.principles), antiPatterns: distinct(changed.antiPatterns) },
    String,
  );
  if (isDeepStrictEqual(old, next)) return;
  if (version > 0) transaction.put(CREED_HISTORY + String(version).padStart(8, "0"), stored);
  transaction.put(CREED, { ...next, version: version + 1, updatedAt: now } satisfies StoredCreed);
}

function distinct(list: Principle[]): Principle[] {
  return [...new Map(list.map((each) => [JSON.stringify([each.text, each.taskType, each.channel]), each])).values()];
}
