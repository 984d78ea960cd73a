import { type RecallItem, withSecretSlots } from "@evolver/core";
import { indented, inline } from "../../text/prompt-lines.ts";
import type { PromptWords } from "../../text/prompt-words.ts";
import { missingOn } from "./platform.ts";
import type { Host } from "./schema.ts";

/** What is known of the host, as one item of a prompt. */
export function hostItem(host: Host, words: PromptWords): RecallItem | undefined {
  const missing = missingOn(host);
  const known = [host.os?.value, host.packageManager?.value, host.init?.value].filter(Boolean).join(", ");
  const own = host.programs.flatMap(({ usage }) => (usage ? [`\`${usage}\``] : []));
  const listed = (label: string, items: string[]): string => (items.length > 0 ? `${label}: ${items.join(", ")}` : "");
  const parts = [known, listed(words.missing, missing.slice(-12)), listed(words.own, own.slice(-3))].filter(Boolean);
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
