import {
  canonicalHost,
  escapeMemoryTags,
  estimateTokens,
  languageOf,
  type Recall,
  type RecallItem,
  type RecallRequest,
} from "@evolver/core";
import { missingOn } from "../kinds/host/platform.ts";
import { hostItem } from "../kinds/host/prompt-text.ts";
import type { Host } from "../kinds/host/schema.ts";
import { kindOf } from "../kinds/index.ts";
import type { RecallLimits } from "../limits.ts";
import { PROMPT_WORDS } from "../text/prompt-words.ts";
import { itemsOf } from "./items.ts";
import type { Hit } from "./select.ts";

export interface Found {
  hits: Hit[];
  /** What is known of the host, and whether that is worth saying. */
  profile?: Host;
  aboutHost: boolean;
}

export interface Extras {
  /** What people laid down for this task. All of it is shown, first and outside the budget. */
  principles?: string[];
  /** Further lines, shown when the records leave room. */
  notes?: string[];
}

/** Pure. Fits what was found into the token budget. The items are exactly those that the context holds. */
export function renderRecall(
  { hits, profile, aboutHost, principles = [], notes = [] }: Found & Extras,
  request: RecallRequest,
  { tokens, deadEnds }: RecallLimits,
): Recall {
  const words = PROMPT_WORDS[request.language ?? languageOf(request.query)];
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
  const shared = {
    words,
    deadEnds,
    advised: commandsOf(false),
    failing: commandsOf(true),
    host: request.host === undefined ? undefined : { name: canonicalHost(request.host), missing: missingOn(profile) },
  };
  const shown = new Map<Hit, RecallItem>();
  const priority = ({ record }: Hit): number => kindOf(record).prompt?.priority ?? 0;
  for (const hit of hits.toSorted((a, b) => priority(a) - priority(b))) {
    const { record } = hit;
    // A skill repeats the steps of the lesson that it came from, so they are written once.
    const repeats = record.kind === "skill" && [...shown.keys()].some((other) => other.record.id === record.lesson);
    for (const item of itemsOf(hit, { ...shared, standing: hit.standing, wording: hit.wording, errors: hit.errors })) {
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
  return `- ${escapeMemoryTags(text, { bracket: "‹" })}\n`;
}
