import {
  redact as builtIn,
  createRunRedactor,
  type KnownSecrets,
  type Redact,
  type RunRedactor,
} from "@evolver/redact";
import type { Conversation, ConversationEntry } from "../conversation/conversation.ts";

/** The key for the secrets found in a conversation. As a hidden symbol, it is never serialized or copied. */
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

/** A copy that is safe to save. The model's thinking is left out: providers reject it once text is redacted. */
export function redactConversation(conversation: Conversation, redact: Redact = builtIn): Conversation {
  const redactor = redactorOf(conversation, redact);
  // A first pass only collects secrets: one may appear unlabelled before the entry that shows it to be a secret.
  for (const entry of conversation.entries) redactEntry(entry, redactor);
  return { ...conversation, entries: conversation.entries.map((entry) => redactEntry(entry, redactor)) };
}

function redactEntry(entry: ConversationEntry, { text, value }: RunRedactor): ConversationEntry {
  if (entry.role === "digest") return { ...entry, lines: entry.lines.map(text) };
  if (entry.role !== "assistant") return { ...entry, content: text(entry.content) };
  const toolCalls = entry.toolCalls?.map((call) => ({ ...call, input: value(call.input) }));
  return { role: "assistant", content: text(entry.content), ...(toolCalls && { toolCalls }) };
}
