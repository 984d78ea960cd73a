import { type RecallItem, withSecretSlots } from "@evolver/core";
import type { Host, Preference } from "../records.ts";
import { indented, inline, line } from "./lines.ts";
import { missingOn } from "./platform.ts";
import { procedureForms, type Setting } from "./procedure.ts";
import type { Hit } from "./select.ts";
import type { Wording } from "./wording.ts";

type Form = Pick<RecallItem, "kind" | "text"> & Partial<RecallItem>;

/** Pure. The ways to show a hit, longest first. Where a secret was hidden, each has a slot. */
export function* itemsOf(hit: Hit, setting: Setting): Generator<RecallItem> {
  const base = { id: hit.record.id, successes: 0, failures: 0, score: round(hit.score), why: whyOf(hit) };
  for (const { text, commands = [], avoid = [], ...rest } of formsOf(hit, setting)) {
    yield {
      ...base,
      ...rest,
      text: withSecretSlots(text),
      commands: commands.map(withSecretSlots),
      avoid: avoid.map(withSecretSlots),
    };
  }
}

function* formsOf(hit: Hit, setting: Setting): Generator<Form> {
  const { words } = setting;
  const { record } = hit;
  if (record.kind === "fact") {
    const named = record.host === undefined || record.text.toLowerCase().includes(record.host);
    const where = named ? "" : ` (${inline(record.host ?? "", 80)})`;
    yield { kind: "fact", text: `${words.fact(record.confirmedAt.slice(0, 10))}: ${inline(record.text)}${where}` };
  } else if (record.kind === "preference") {
    yield refusal(record, indented(record.command), words);
    yield refusal(record, words.longStep(undefined), words);
  } else if (record.kind !== "host") {
    const { successes, failures } = record.evidence;
    for (const form of procedureForms(record, hit, setting)) yield { kind: record.kind, successes, failures, ...form };
  }
}

function refusal({ host, reason, command }: Preference, shown: string, words: Wording): Form {
  const lines = [`${words.refused(host && inline(host, 80))}: ${shown}`];
  if (reason) lines.push(line(words.reason, inline(reason)));
  return { kind: "preference", text: lines.join("\n"), avoid: [command] };
}

/** What is known of the host, as one fact. */
export function hostItem(host: Host, words: Wording): RecallItem | undefined {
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

function whyOf(hit: Hit): string[] {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const reasons = [
    hit.errors.length > 0 && `answered the same error: ${hit.errors[0]}`,
    hit.terms.length > 0 && `matches ${percent(hit.coverage)} of the task: ${hit.terms.slice(0, 8).join(", ")}`,
    hit.similarity !== undefined && hit.similarity > 0.2 && `similar in meaning (${percent(hit.similarity)})`,
    hit.host === "same" && "from this host",
    hit.host === "like" && "from a like host",
    hit.sameType && "type" in hit.record && `same task type: ${hit.record.type}`,
    hit.record.pinned && "pinned",
    hit.standing === "avoid" ? "a warning: it did not work" : `confidence ${percent(hit.confidence)}`,
  ];
  return reasons.filter((reason) => typeof reason === "string");
}

function round(score: number): number {
  return Math.round(score * 1_000) / 1_000;
}
