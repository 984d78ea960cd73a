import type { Llm, LlmReply, LlmRequest } from "@evolver/core";
import { type Advice, adviceIn, type Look } from "./advice.ts";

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
      const plan = repair(adviceIn(request.context ?? ""));
      let next = plan.next();
      for (const step of tried) if (!next.done) next = plan.next(step);

      const usage = { inputTokens: 0, outputTokens: 0 };
      if (next.done) return { text: next.value, toolCalls: [], stop: "end", usage };
      const call = { id: `step-${tried.length + 1}`, name: "ssh_execute", input: { command: next.value } };
      return { text: "", toolCalls: [call], stop: "tool", usage };
    },
  };
}

function* repair(advice: Advice | undefined): Plan {
  if (advice && (yield* apply(advice))) return `The fix from memory worked.${causeLine(advice.cause)}`;

  const unit = /([\w-]+)\.service/.exec((yield "systemctl --failed").output)?.[1];
  if (!unit) return "No service has failed, and that is all that this stand-in can diagnose.";
  if ((yield `systemctl restart ${unit}`).ok) return `Restarting ${unit} fixed it.`;

  const log = (yield `journalctl -u ${unit} -n 1`).output;
  const lock = /\/[\w/.-]+\.lock/.exec(log)?.[0];
  if (lock && (yield `rm ${lock} && systemctl restart ${unit}`).ok) return `${lock} was stale.`;

  const code = /\bE[A-Z]{4,}\b/.exec(log)?.[0];
  const notes = code && /^\/[\w/.-]+/m.exec((yield `grep -rl ${code} /etc /opt /srv`).output)?.[0];
  const text = notes ? (yield `cat ${notes}`).output : "";
  const steps = matches(text, /^ *\$ (.+)/gm);
  if (steps.length > 0 && (yield* follow([...steps, `systemctl is-active ${unit}`]))) {
    // Notes on an error begin by saying what it means.
    const cause = new RegExp(`${code}\\n([^.\\n]+)`).exec(text)?.[1];
    return `${unit} failed with ${code}. The steps in ${notes} fixed it.${causeLine(cause)}`;
  }
  return `${unit} does not start, and I found no fix.`;
}

function causeLine(cause: string | undefined): string {
  return cause ? `\nCause: ${cause}.` : "";
}

function* follow(commands: string[]): Plan<boolean> {
  for (const command of commands) if (!(yield command).ok) return false;
  return true;
}

/** Changes nothing unless the confirm shows that this is the lesson's problem. */
function* apply({ confirm, fix, check }: Advice): Plan<boolean> {
  return (yield* look(confirm)) && (yield* follow(fix)) && (yield* look(check));
}

function* look(looks: Look[]): Plan<boolean> {
  for (const { command, shows } of looks) {
    const { output } = yield command;
    if (shows !== undefined && !output.includes(shows)) return false;
  }
  return true;
}

/** Those since its last answer: a follow-up starts the routine again. */
function resultsIn({ messages }: LlmRequest): CommandResult[] {
  return messages
    .slice(messages.findLastIndex((message) => message.role === "assistant" && !message.toolCalls?.length) + 1)
    .filter((message) => message.role === "tool")
    .map(({ content, isError }) => ({ output: content, ok: !isError }));
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap(([, found]) => found ?? []);
}
