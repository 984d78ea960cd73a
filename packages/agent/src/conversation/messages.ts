import type { Language, Message } from "@evolver/core";
import { escapeMemoryTags, laterMemory, noticesOf } from "@evolver/prompt";
import type { ConversationEntry } from "./conversation.ts";

/** Memory that opens a conversation goes in the system text, and not in a message. */
export function openingMemory([first]: ConversationEntry[]): string | undefined {
  return first?.role === "memory" ? first.content : undefined;
}

/** The entries as a model reads them. Memory that follows a tool's result becomes part of it. */
export function toMessages(entries: ConversationEntry[], language: Language): Message[] {
  const notices = noticesOf(language);
  const messages: Message[] = [];
  const say = (content: string): void => void messages.push({ role: "user", content: escapeMemoryTags(content) });
  for (const entry of entries.slice(openingMemory(entries) === undefined ? 0 : 1)) {
    const last = messages.at(-1);
    switch (entry.role) {
      case "user":
        say(entry.content);
        break;
      case "notice":
        say(notices.automatic(entry.content));
        break;
      case "digest": {
        const omitted = entry.omitted > 0 ? [notices.omitted(entry.omitted)] : [];
        say(notices.automatic([notices.earlier, ...entry.lines, ...omitted].join("\n")));
        break;
      }
      case "memory":
        if (last?.role === "tool") last.content += `\n\n${laterMemory(entry.content, language)}`;
        else messages.push({ role: "user", content: laterMemory(entry.content, language) });
        break;
      case "tool":
        messages.push({ ...entry, content: escapeMemoryTags(entry.content) });
        break;
      case "assistant":
        messages.push({ ...entry });
    }
  }
  return messages;
}
