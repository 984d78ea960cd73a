import type { JsonObject, Llm, LlmReply, LlmRequest, Message } from "@evolver/core";
import * as z from "zod";

const FORMAT = `# Reply format
Reply with one JSON object and nothing else.
To run a shell command as root on the host: {"command": "..."}
Once the problem is fixed and checked: {"answer": "..."}`;

const only = (key: string): JsonObject => ({
  type: "object",
  properties: { [key]: { type: "string" } },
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

function asToolReply(reply: LlmReply, request: LlmRequest): LlmReply {
  let parsed: z.output<typeof replySchema>;
  try {
    parsed = replySchema.parse(JSON.parse(reply.text));
  } catch {
    // An answer that was cut short still ends the run. Half a command must not run.
    const answered = /^\s*\{\s*"answer"/.test(reply.text);
    return answered ? { ...reply, stop: "end" } : { ...reply, text: "", stop: "length" };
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
      const closing = request.toolChoice === "none";
      const acted = request.messages.some(({ role }) => role === "tool");
      const choices = closing ? ["answer"] : acted ? ["command", "answer"] : ["command"];
      const reply = await llm.generate(
        {
          system: `${request.system}\n\n${FORMAT}`,
          context: request.context,
          messages: request.messages.map(asPlainChat),
          json: { name: "reply", schema: { anyOf: choices.map(only) } },
          maxTokens: closing ? 16 : 96,
        },
        { signal: options?.signal },
      );
      return asToolReply(reply, request);
    },
  };
}
