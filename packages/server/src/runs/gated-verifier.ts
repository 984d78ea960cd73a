import { type AgentOptions, createAgent, type Verifier } from "@evolver/agent";
import { type AgentEvent, EvolverError, type Llm, type ToolResult } from "@evolver/core";

const SHELL_TOOL = "ssh_execute";
export const CHECK_CALL_ID = "verify";
const FORWARDED = new Set(["tool-call", "approval-request", "decision", "tool-output", "tool-result", "warning"]);

interface Check {
  command: string;
  host: string;
  channel: string;
  runId(): string;
  emit(event: AgentEvent): Promise<void>;
}

/**
 * A client's command must pass the same gate as a model's: mode, rules, plugins, grants, approval and audit.
 * So it is proposed as the one call of a second agent with the same options.
 */
export function gatedVerifier(options: AgentOptions, { command, host, channel, runId, emit }: Check): Verifier {
  const { tools = [], plugins = [], audit } = options;
  if (![...tools, ...plugins.flatMap((plugin) => plugin.tools ?? [])].some(({ name }) => name === SHELL_TOOL)) {
    throw new EvolverError("unsupported", `"verify" needs an agent with the tool ${SHELL_TOOL}.`);
  }
  const agent = createAgent({
    ...options,
    llm: modelThatCalls(command),
    memory: undefined,
    budget: undefined,
    plugins: plugins.map((plugin) => ({
      name: plugin.name,
      tools: plugin.tools,
      beforeTool: (call, run) => plugin.beforeTool?.(call, { ...run, runId: runId() }),
    })),
    // The run itself logs the execution of its check.
    audit: audit && {
      append: async (entry) => (entry.type === "decision" ? audit.append({ ...entry, runId: runId() }) : undefined),
    },
  });

  const verifier: Verifier = {
    command,
    async run(signal) {
      let result: ToolResult | undefined;
      let denial: string | undefined;
      for await (const event of agent.run({ query: "verify", host, channel, signal })) {
        if (FORWARDED.has(event.type)) await emit(event);
        // The operator may have edited it.
        if (event.type === "tool-call") verifier.command = event.assessment?.command ?? verifier.command;
        if (event.type === "decision" && !event.allowed) denial = event.reason ?? "the operator refused it";
        if (event.type === "tool-result") result = event.result;
      }
      if (result?.exitCode === undefined) throw new Error(denial ?? result?.output ?? "it did not run");
      return result;
    },
  };
  return verifier;
}

function modelThatCalls(command: string): Llm {
  const usage = { inputTokens: 0, outputTokens: 0 };
  const call = { id: CHECK_CALL_ID, name: SHELL_TOOL, input: { command } };
  return {
    id: "verify",
    generate: async ({ messages }) =>
      messages.some(({ role }) => role === "tool")
        ? { text: "Checked.", toolCalls: [], stop: "end", usage }
        : { text: "", toolCalls: [call], stop: "tool", usage },
  };
}
