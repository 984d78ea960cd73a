import { clip, estimateTokens, type Recall, type RecallItem, type RecallRequest } from "@evolver/core";
import type { Host } from "../records.ts";
import { hostItem, itemOf } from "./items.ts";
import { missingOn } from "./platform.ts";
import type { Hit, RecallLimits } from "./select.ts";
import { languageOf, WORDING } from "./wording.ts";

/** The share of the budget that text other than records may take. */
const NOTES_SHARE = 0.3;

export interface Findings {
  hits: Hit[];
  /** What is known of the host, and whether that is worth saying. */
  profile?: Host;
  aboutHost: boolean;
  /** Further lines, such as principles. */
  notes: string[];
}

/** Pure. Fits what was found into the token budget. The items are exactly those that the context holds. */
export function renderRecall(
  { hits, profile, aboutHost, notes }: Findings,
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

  const keptNotes = notes.filter((note) => take(note, tokens * (1 - NOTES_SHARE) - estimateTokens(wrap([]))));
  const host = profile && aboutHost ? hostItem(profile, words) : undefined;
  const closing = host && take(host.text, tokens / 2) ? [host] : [];
  const commandsOf = (warning: boolean): Set<string> =>
    new Set(
      hits.flatMap(({ record, standing }) =>
        (standing === "avoid") === warning && "commands" in record ? record.commands : [],
      ),
    );
  const missing = request.host === undefined ? undefined : missingOn(profile);
  const setting = {
    query: request.query,
    words,
    deadEnds,
    advised: commandsOf(false),
    failing: commandsOf(true),
    missing,
  };
  const shown = new Map<Hit, RecallItem>();
  /** A skill repeats the steps of the lesson that it came from, so they are written once. */
  const repeats = ({ record }: Hit): boolean =>
    record.kind === "skill" && [...shown.keys()].some((hit) => hit.record.id === record.lesson);
  const order = { preference: 0, lesson: 1, fact: 1, skill: 2, host: 3 };

  for (const hit of hits.toSorted((a, b) => order[a.record.kind] - order[b.record.kind])) {
    const full = itemOf(hit, setting, false);
    if (!full) continue;
    const forms = repeats(hit)
      ? [{ ...full, text: full.text.split("\n", 1).join("") }]
      : [full, itemOf(hit, setting, true) ?? full];
    if (hit === hits[0]) forms.push({ ...full, text: clipToTokens(forms.at(-1)?.text ?? "", left - 8) });
    const fitting = forms.find(({ text }) => text !== "" && take(text));
    if (fitting) shown.set(hit, fitting);
  }

  const items = [...hits.flatMap((hit) => shown.get(hit) ?? []), ...closing];
  const entries = [...items.map(({ text }) => text), ...keptNotes].map(entry);
  return { items, context: entries.length > 0 ? wrap(entries) : "" };
}

/** No text can close the block, or open another. */
function entry(text: string): string {
  return `- ${text.replace(/<(?=\s{0,8}\/?\s{0,8}memory\b)/gi, "‹")}\n`;
}

function clipToTokens(text: string, tokens: number): string {
  let clipped = text;
  while (clipped !== "" && estimateTokens(clipped) > tokens) clipped = clip(text, Math.floor(clipped.length * 0.9));
  return clipped;
}
