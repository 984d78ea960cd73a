import type { Llm, LlmReply, LlmRequest } from "@evolver/core";

interface CommandResult {
  output: string;
  ok: boolean;
}

/** Yields commands, is handed their results, and returns the answer. */
type Plan<Result = string> = Generator<string, Result, CommandResult>;

/**
 * Stands in for a model, with a fixed troubleshooting routine. It knows nothing of the practice host: every name in its
 * commands comes from the prompt or a tool result. It keeps no state: each request replays the plan.
 */
export function offlinePlanner(): Llm {
  return {
    id: "offline-planner",
    async generate(request: LlmRequest): Promise<LlmReply> {
      const tried = resultsIn(request);
      const plan = repair(adviceIn(request));
      let next = plan.next();
      for (const step of tried) if (!next.done) next = plan.next(step);

      const usage = { inputTokens: 0, outputTokens: 0 };
      if (next.done) return { text: next.value, toolCalls: [], stop: "end", usage };
      const call = { id: `step-${tried.length + 1}`, name: "ssh_execute", input: { command: next.value } };
      return { text: "", toolCalls: [call], stop: "tool", usage };
    },
  };
}

function* repair(advice: string[]): Plan {
  if (advice.length > 0 && (yield* follow(advice))) return "The fix from memory worked.";

  const unit = /([\w-]+)\.service/.exec((yield "systemctl --failed").output)?.[1];
  if (!unit) return "No service has failed, and that is all that this stand-in can diagnose.";
  if ((yield `systemctl restart ${unit}`).ok) return `Restarting ${unit} fixed it.`;

  const log = (yield `journalctl -u ${unit} -n 1`).output;
  const lock = /\/[\w/.-]+\.lock/.exec(log)?.[0];
  if (lock && (yield `rm ${lock} && systemctl restart ${unit}`).ok) return `${lock} was stale.`;

  const code = /\bE[A-Z]{4,}\b/.exec(log)?.[0];
  const notes = code && /^\/[\w/.-]+/m.exec((yield `grep -rl ${code} /etc /opt /srv`).output)?.[0];
  const steps = notes ? matches((yield `cat ${notes}`).output, /^ *\$ (.+)/gm) : [];
  if (steps.length > 0 && (yield* follow([...steps, `systemctl is-active ${unit}`]))) {
    return `${unit} failed with ${code}. The steps in ${notes} fixed it.`;
  }
  return `${unit} does not start, and I found no fix.`;
}

function* follow(commands: string[]): Plan<boolean> {
  for (const command of commands) if (!(yield command).ok) return false;
  return true;
}

/** The commands and checks of the first memory that recommends any. */
function adviceIn({ context = "" }: LlmRequest): string[] {
  const memories = /<memory>([\s\S]*)<\/memory>/.exec(context)?.[1]?.split(/^- /m) ?? [];
  return matches(memories.find((memory) => /^ {2}Run: /m.test(memory)) ?? "", /^ {2}(?:Run|Check): (.+)/gm);
}

function resultsIn({ messages }: LlmRequest): CommandResult[] {
  return messages
    .filter((message) => message.role === "tool")
    .map(({ content, isError }) => ({ output: content, ok: !isError }));
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap(([, found]) => found ?? []);
}
