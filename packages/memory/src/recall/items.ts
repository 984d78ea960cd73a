import { coded, type Reason, type RecallItem, withSecretSlots } from "@evolver/core";
import { kindOf } from "../kinds/index.ts";
import type { Showing } from "../kinds/kind.ts";
import type { Hit } from "./select.ts";

/** Pure. The ways to show a hit, longest first. Where a secret was hidden, each has a slot. */
export function* itemsOf(hit: Hit, showing: Showing): Generator<RecallItem> {
  const whyCodes = whyOf(hit);
  const why = whyCodes.map(({ text }) => text);
  const base = { id: hit.record.id, successes: 0, failures: 0, score: round(hit.score), why, whyCodes };
  const forms = kindOf(hit.record).prompt?.forms(hit.record, showing) ?? [];
  for (const { text, commands = [], avoid = [], confirm, checks, ...rest } of forms) {
    yield {
      ...base,
      ...rest,
      text: withSecretSlots(text),
      commands: commands.map(withSecretSlots),
      avoid: avoid.map(withSecretSlots),
      ...(confirm && { confirm: confirm.map(withSecretSlots) }),
      ...(checks && { checks: checks.map(withSecretSlots) }),
    };
  }
}

function whyOf(hit: Hit): Reason[] {
  const percent = (share: number): number => Math.round(share * 100);
  const { similarity = 0 } = hit;
  const [error] = hit.errors;
  const words = hit.words?.join(", ") ?? "";
  const reasons = [
    error !== undefined && coded("recall_same_error")`answered the same error: ${error}`,
    hit.document?.by === "name" && coded("recall_name")`the request has its name`,
    words !== "" &&
      hit.document?.by !== "name" &&
      coded("recall_words")`matches ${percent(hit.coverage)}% of the task: ${words}`,
    similarity > 0.2 && coded("recall_meaning")`similar in meaning (${percent(similarity)}%)`,
    hit.host === "same" && coded("recall_same_host")`from this host`,
    hit.host === "like" && coded("recall_like_host")`from a like host`,
    hit.sameType && "type" in hit.record && coded("recall_same_type")`same task type: ${hit.record.type}`,
    hit.record.pinned && coded("recall_pinned")`pinned`,
    hit.standing === "avoid"
      ? coded("recall_warning")`a warning: it did not work`
      : coded("recall_confidence")`confidence ${percent(hit.confidence)}%`,
  ];
  return reasons.filter((reason) => typeof reason === "object");
}

function round(score: number): number {
  return Math.round(score * 1_000) / 1_000;
}
