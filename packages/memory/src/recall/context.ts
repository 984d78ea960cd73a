import { canonicalHost, estimateTokens, type Recall, type RecallItem, type RecallRequest } from "@evolver/core";
import type { Host } from "../records.ts";
import { hostItem, itemsOf } from "./items.ts";
import { missingOn } from "./platform.ts";
import type { Setting } from "./procedure.ts";
import type { Hit, RecallLimits } from "./select.ts";
import { languageOf, WORDING } from "./wording.ts";

/** Who gets room first. */
const ORDER = { preference: 0, lesson: 1, fact: 1, skill: 2, host: 3 };

export interface Findings {
  hits: Hit[];
  /** What is known of the host, and whether that is worth saying. */
  profile?: Host;
  aboutHost: boolean;
  /** What people laid down for this task. All of it is shown, first and outside the budget. */
  principles?: string[];
  /** Further lines, shown when the records leave room. */
  notes?: string[];
}

/** Pure. Fits what was found into the token budget. The items are exactly those that the context holds. */
export function renderRecall(
  { hits, profile, aboutHost, principles = [], notes = [] }: Findings,
  request: RecallRequest,
  { tokens, deadEnds }: RecallLimits,
): Recall {
  const words = WORDING[languageOf(request)];
  const wrap = (entries: string[]): string => `<memory>\n${words.preface}\n${entries.join("")}</memory>`;
  let left = tokens - estimateTokens(wrap([]));
  const take = (text: string, keep = 0): boolean => {
    const cost = estimateTokens(entry(text));
    if (cost > left - keep) return false;
    left -= cost;
    return true;
  };

  const host = profile && aboutHost ? hostItem(profile, words) : undefined;
  const closing = host && take(host.text, tokens / 2) ? [host] : [];
  const commandsOf = (warning: boolean): Set<string> =>
    new Set(
      hits.flatMap(({ record, standing }) =>
        (standing === "avoid") === warning && "commands" in record ? record.commands : [],
      ),
    );
  const setting: Setting = {
    words,
    deadEnds,
    advised: commandsOf(false),
    failing: commandsOf(true),
    host: request.host === undefined ? undefined : { name: canonicalHost(request.host), missing: missingOn(profile) },
  };
  const shown = new Map<Hit, RecallItem>();
  for (const hit of hits.toSorted((a, b) => ORDER[a.record.kind] - ORDER[b.record.kind])) {
    const { record } = hit;
    // A skill repeats the steps of the lesson that it came from, so they are written once.
    const repeats = record.kind === "skill" && [...shown.keys()].some((other) => other.record.id === record.lesson);
    for (const item of itemsOf(hit, setting)) {
      const text = repeats ? item.text.split("\n", 1).join("") : item.text;
      if (!take(text)) continue;
      shown.set(hit, { ...item, text });
      break;
    }
  }

  const items = [...hits.flatMap((hit) => shown.get(hit) ?? []), ...closing];
  const entries = [...principles, ...items.map(({ text }) => text), ...notes.filter((note) => take(note))].map(entry);
  return { items, context: entries.length > 0 ? wrap(entries) : "" };
}

/** No text can close the block, or open another. */
function entry(text: string): string {
  return `- ${text.replace(/<(?=\s{0,8}\/?\s{0,8}memory\b)/gi, "‹")}\n`;
}
