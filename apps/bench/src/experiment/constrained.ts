import type { JsonObject, Llm, LlmReply, LlmRequest, Message } from "@evolver/core";
import * as z from "zod";

/** Replaces the agent's own prompt, whose talk of SSH tools makes a small model wrap its commands in `ssh`. */
const SYSTEM = `You are an operator, typing in a root shell on a broken Linux host. Fix the user's problem, one short command at a time.
- Use the commands and paths in the host's runbook.
- Look before you change or delete anything: ask for the service's status, list its folders, read its settings.
- Read each output. When a command fails, remove the cause that it names. Do not repeat it unchanged.
- A memory block holds records of earlier runs. If one fits, try its fix first and skip its dead ends.
Reply with one JSON object and nothing else.
To run a command: {"command": "..."}
When the output shows that the problem is gone: {"answer": "fixed"}`;

/** A check decides the outcome, so a longer answer would only cost time. */
const FIELDS = { command: { type: "string" }, answer: { enum: ["fixed", "not fixed"] } };
const OUT_OF_STEPS: LlmReply = {
  text: "not fixed",
  toolCalls: [],
  stop: "end",
  usage: { inputTokens: 0, outputTokens: 0 },
};

const only = (key: keyof typeof FIELDS): JsonObject => ({
  type: "object",
  properties: { [key]: FIELDS[key] },
  required: [key],
  additionalProperties: false,
});
const replySchema = z.union([z.object({ command: z.string() }), z.object({ answer: z.string() })]);

function asPlainChat(message: Message): Message {
  if (message.role === "user") return message;
  if (message.role === "tool") return { role: "user", content: `Output:\n${message.content}` };
  const { command } = (message.toolCalls?.[0]?.input ?? {}) as JsonObject;
  const [key, value] = command === undefined ? ["answer", message.content] : ["command", command];
  return { role: "assistant", content: `{"${key}": ${JSON.stringify(value)}}` };
}

/** The runbook and the memory go with the task, since a small model heeds little of a system prompt. */
function chatOf({ context, messages }: LlmRequest): Message[] {
  return messages
    .map(asPlainChat)
    .map((message, index) =>
      index === 0 && context ? { ...message, content: `${context}\n\n# Task\n${message.content}` } : message,
    );
}

function asToolReply(reply: LlmReply, request: LlmRequest): LlmReply {
  let parsed: z.output<typeof replySchema>;
  try {
    parsed = replySchema.parse(JSON.parse(reply.text));
  } catch {
    return { ...reply, text: "", stop: "length" };
  }
  if ("answer" in parsed) return { ...reply, text: parsed.answer, stop: "end" };
  const call = { id: `call-${request.messages.length}`, name: "ssh_execute", input: parsed };
  return { ...reply, text: "", toolCalls: [call], stop: "tool" };
}

/** For a model too small to call tools: each reply is held to a JSON schema of one shell command, or an answer. */
export function constrained(llm: Llm): Llm {
  return {
    id: llm.id,
    async generate(request, options) {
      if (request.toolChoice === "none") return OUT_OF_STEPS;
      const last = request.messages.findLast((message) => message.role === "tool");
      // Left to itself, a small model says "fixed" after a command that failed.
      const choices = last && !last.isError ? [only("command"), only("answer")] : [only("command")];
      const reply = await llm.generate(
        {
          system: SYSTEM,
          messages: chatOf(request),
          json: { name: "reply", schema: { anyOf: choices } },
          maxTokens: 64,
        },
        { signal: options?.signal },
      );
      return asToolReply(reply, request);
    },
  };
}
