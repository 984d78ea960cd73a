import { type RecallItem, withSecretSlots } from "@evolver/core";
import { indented, inline } from "../../text/prompt-lines.ts";
import type { PromptWords } from "../../text/prompt-words.ts";
import { missingOn } from "./platform.ts";
import type { Host } from "./schema.ts";
import { isUsage } from "./usage.ts";

/** The topic of the note that a model wrote. It sums up the others, which are then not shown. */
export const SUMMARY_TOPIC = "summary";

/** How things are done on the host, where that is not what an agent would guess. */
export function customsOf({ notes = [], programs }: Host): { notes: string[]; tools: string[] } {
  const summary = notes.find(({ topic }) => topic === SUMMARY_TOPIC);
  const texts = notes.filter((note) => !summary || note === summary || note.at > summary.at).map(({ text }) => text);
  const usages = programs.flatMap(({ usage }) => (usage && isUsage(usage) ? `\`${usage}\`` : []));
  return { notes: texts, tools: usages.filter((usage) => !texts.some((text) => text.includes(usage))) };
}

/** What is known of the host, as one item of a prompt. */
export function hostItem(host: Host, words: PromptWords): RecallItem | undefined {
  const missing = missingOn(host);
  const known = [host.os?.value, host.packageManager?.value, host.init?.value].filter(Boolean).join(", ");
  const { notes, tools } = customsOf(host);
  const listed = (label: string, items: string[]): string => (items.length > 0 ? `${label}: ${items.join(", ")}` : "");
  const parts = [known, listed(words.missing, missing.slice(-12)), listed(words.own, tools.slice(-3)), ...notes].filter(
    Boolean,
  );
  if (parts.length === 0) return undefined;
  const text = withSecretSlots(`${words.host} ${inline(host.name)}: ${indented(parts.join("; "))}`);
  return {
    id: host.id,
    kind: "fact",
    text,
    commands: [],
    avoid: [],
    successes: 0,
    failures: 0,
    score: 0,
    why: ["describes this host"],
  };
}
