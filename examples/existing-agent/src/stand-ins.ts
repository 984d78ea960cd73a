import { randomUUID } from "node:crypto";

const SCRIPT = ["systemctl start billing", "rm /run/billing.lock", "systemctl start billing"];

let locked = true;

/** A pretend server whose billing service has a stale lock. Nothing is run. */
export function runCommand(command: string): { output: string; exitCode: number } {
  if (command === "rm /run/billing.lock") {
    locked = false;
    return { output: "", exitCode: 0 };
  }
  const result = locked
    ? { output: "Job for billing.service failed: lock file exists", exitCode: 1 }
    : { output: "", exitCode: 0 };
  // The fault comes back after each start, for the next run to meet.
  locked = true;
  return result;
}

/** A `fetch` that answers as a Chat Completions server. It follows its script whatever the prompt says. */
export function scriptedServer(onSystemPrompt: (prompt: string) => void): typeof fetch {
  return async (_url, request) => {
    const { messages }: { messages: { role: string; content: string }[] } = JSON.parse(String(request?.body));
    const step = messages.filter(({ role }) => role === "tool").length;
    if (step === 0) onSystemPrompt(messages[0]?.content ?? "");
    const command = SCRIPT[step];
    const call = {
      id: randomUUID(),
      type: "function",
      function: { name: "shell", arguments: JSON.stringify({ command }) },
    };
    const message = command
      ? { content: null, tool_calls: [call] }
      : { content: "A stale lock was in the way. Billing runs." };
    const choice = {
      index: 0,
      message: { role: "assistant", ...message },
      finish_reason: command ? "tool_calls" : "stop",
    };
    return Response.json({ choices: [choice] });
  };
}
