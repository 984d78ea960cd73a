import type { AgentEvent, Language } from "@evolver/core";
import { noticesOf, renderToolResult } from "@evolver/prompt";
import { type Conversation, type ConversationEntry, createConversation } from "../conversation/conversation.ts";
import type { RunRequest } from "../options.ts";
import { quoted } from "../run/attachment.ts";
import { callsIn, type PastCall, resultOf } from "./calls.ts";

/** A run's events from `run-start` on, which may break off anywhere, and what they do not tell of its request. */
export interface PastRun extends Pick<RunRequest, "relayed" | "attachment"> {
  events: AgentEvent[];
}

/**
 * A conversation that goes on from these runs, oldest first. Events are redacted, so it holds no secret. It holds
 * nothing that was recalled either. A task that was relayed is quoted as data, and never stands as the user's words.
 */
export function conversationFrom(runs: PastRun[], language: Language): Conversation {
  const notices = noticesOf(language);
  const conversation = { ...createConversation(), language, runs: [] as string[] };
  const { entries } = conversation;
  for (const { events, relayed, attachment } of runs) {
    const start = events.find((event) => event.type === "run-start");
    if (!start) continue;
    conversation.runs.unshift(start.runId);
    if (!relayed) entries.push({ role: "user", content: start.query });
    const data = [relayed && start.query, attachment].filter(Boolean).join("\n");
    if (data) entries.push({ role: "notice", content: notices.attached(quoted(data)) });
    for (const past of callsIn(events)) entries.push(...exchangeOf(past, entries.length, language));
    const answer = events.find((event) => event.type === "run-end")?.answer.trim();
    entries.push({ role: "assistant", content: answer || notices.unfinished });
  }
  return conversation;
}

function exchangeOf(past: PastCall, position: number, language: Language): ConversationEntry[] {
  const { call, thought, edited, result } = past;
  // Providers want ids that are unique in the conversation, and one wants exactly nine letters or digits.
  const id = `c${String(position).padStart(8, "0")}`;
  const input = typeof call.input === "string" ? {} : call.input;
  const edit = edited ? `${noticesOf(language).edited(JSON.stringify(input))}\n` : "";
  return [
    { role: "assistant", content: thought, toolCalls: [{ id, name: call.name, input }] },
    { role: "tool", callId: id, content: edit + whatCameOf(past, language), ...(!result?.ok && { isError: true }) },
  ];
}

function whatCameOf(past: PastCall, language: Language): string {
  const notices = noticesOf(language);
  const { assessment, decision, result } = past;
  if (!assessment) return result?.output ?? notices.interrupted;
  if (!decision?.allowed) return result?.output ?? notices.skipped;
  return renderToolResult(resultOf(past, notices.interrupted), language);
}
