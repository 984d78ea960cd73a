import {
  redact as builtIn,
  createRunRedactor,
  type KnownSecrets,
  type Redact,
  type RunRedactor,
} from "@evolver/redact";
import type { Conversation, ConversationEntry } from "../conversation/conversation.ts";

/** Holds the secrets that a conversation's runs have met, unseen by JSON and by copies. */
const SECRETS = Symbol("secrets");

/** A redactor that knows the secrets of the conversation's earlier tasks, since the model can still repeat them. */
export function redactorOf(conversation: Conversation, redact: Redact | false): RunRedactor {
  const known: KnownSecrets | undefined = Reflect.get(conversation, SECRETS);
  const redactor = createRunRedactor(redact, known);
  if (known || !redactor.secrets) return redactor;
  Object.defineProperty(conversation, SECRETS, { value: redactor.secrets });
  for (const entry of conversation.entries) redactEntry(entry, redactor);
  return redactor;
}

/** A copy to save, with no secret that its runs met. The model's thinking is left out: it is bound to the exact text. */
export function redactConversation(conversation: Conversation, redact: Redact = builtIn): Conversation {
  const redactor = redactorOf(conversation, redact);
  // A secret may stand bare before the entry that gives it away.
  for (const entry of conversation.entries) redactEntry(entry, redactor);
  return { ...conversation, entries: conversation.entries.map((entry) => redactEntry(entry, redactor)) };
}

function redactEntry(entry: ConversationEntry, { text, value }: RunRedactor): ConversationEntry {
  if (entry.role === "digest") return { ...entry, lines: entry.lines.map(text) };
  if (entry.role !== "assistant") return { ...entry, content: text(entry.content) };
  const toolCalls = entry.toolCalls?.map((call) => ({ ...call, input: value(call.input) }));
  return { role: "assistant", content: text(entry.content), ...(toolCalls && { toolCalls }) };
}
