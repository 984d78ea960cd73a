// A run shows the text of records: what was recalled or applied, and why a command was ruled out. That text is stored apart from
// the run's other events, so that forgetting a record takes it out of every run.

import type { Assessment } from "@evolver/core";
import type { RunLogQuote } from "@evolver/learn";
import type { RunEntry } from "../../contract/runs.ts";

/** An entry in full or, of a recall, with one of its items. */
export interface Quote extends RunLogQuote {
  entry: RunEntry;
}

export function withoutQuotes(entry: RunEntry): { bare: RunEntry; quotes: Quote[] } {
  const { event } = entry;
  const instead = (other: RunEntry["event"]): RunEntry => ({ ...entry, event: other });
  if (event.type === "recall") {
    const quotes = event.items.map((item) => ({ records: [item.id], entry: instead({ ...event, items: [item] }) }));
    return { bare: instead({ ...event, items: [] }), quotes };
  }
  if (event.type === "tool-output") {
    // Applying a lesson begins by saying its id, problem and note.
    const id = /^(lesson-\w+): /.exec(event.text)?.[1];
    if (id) return { bare: instead({ ...event, text: "" }), quotes: [{ records: [id], entry }] };
  }
  const rated = event.type === "approval-request" ? event.request : event.type === "tool-call" ? event : undefined;
  const { assessment, records = [] } = rated?.assessment ? withoutObjections(rated.assessment) : {};
  if (!assessment || records.length === 0) return { bare: entry, quotes: [] };
  const bare = "request" in event ? { ...event, request: { ...event.request, assessment } } : { ...event, assessment };
  return { bare: instead(bare), quotes: [{ records, entry }] };
}

function withoutObjections(assessment: Assessment): { assessment: Assessment; records: string[] } {
  const { reasons, reasonCodes = [] } = assessment;
  const objections = reasonCodes.filter(({ code }) => code === "ruled_out_here");
  const isOther = (reason: string): boolean => !objections.some(({ text }) => text === reason);
  return {
    assessment: {
      ...assessment,
      reasons: reasons.filter(isOther),
      reasonCodes: reasonCodes.filter(({ text }) => isOther(text)),
    },
    // The reason's values are the command, the record's id, and the operator's words.
    records: objections.map(({ params = [] }) => String(params[1])),
  };
}

export function withQuotes(bare: RunEntry, quotes: Quote[]): RunEntry {
  const own = quotes.map(({ entry }) => entry).filter(({ seq }) => seq === bare.seq);
  if (bare.event.type !== "recall") return own[0] ?? bare;
  const items = own.flatMap(({ event }) => (event.type === "recall" ? event.items : []));
  return { ...bare, event: { ...bare.event, items } };
}
