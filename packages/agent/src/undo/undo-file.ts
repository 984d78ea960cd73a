import { randomUUID } from "node:crypto";
import type { Reason, Risk, Tool } from "@evolver/core";
import { createAgent } from "../agent.ts";
import type { AgentOptions } from "../options.ts";

/** The tool and the channel of an undo's entries in the audit log. */
export const UNDO = "undo";

/** One file that can be put back, as `planUndo` of `@evolver/tools-ssh` gives it. */
export interface UndoableFile {
  host: string;
  path: string;
  action: "restore" | "remove";
  sudo: boolean;
  risk: Risk;
  diff: string;
  apply(options: { signal: AbortSignal }): Promise<void>;
}

export type UndoResult = { undone: true } | { undone: false; reason: string; reasonCodes?: Reason[] };

/**
 * Puts back a file whose diff a person has approved. Like any change, it is denied in `read-only` mode, by a plugin's
 * `beforeTool`, and while the audit log cannot be written. It is logged under `runId`, the run that changed the file.
 */
export async function undoFile(
  file: UndoableFile,
  { mode, plugins = [], audit, redact }: Pick<AgentOptions, "mode" | "plugins" | "audit" | "redact">,
  { runId, signal }: { runId: string; signal?: AbortSignal },
): Promise<UndoResult> {
  const callId = randomUUID();
  const agent = createAgent({
    tools: [toolFor(file)],
    mode,
    redact,
    approve: async () => ({ decision: "once" }),
    plugins: plugins.map((plugin) => ({
      name: plugin.name,
      beforeTool: (call, run) => plugin.beforeTool?.(call, { ...run, runId }),
    })),
    audit: audit && { append: (entry) => audit.append({ ...entry, runId, callId }) },
  });

  let result: UndoResult | undefined;
  const call = { name: UNDO, input: { path: file.path } };
  for await (const event of agent.run({ query: UNDO, channel: UNDO, host: file.host, call, signal })) {
    if (event.type === "decision" && !event.allowed) {
      result = { undone: false, reason: event.reason ?? event.by, reasonCodes: event.reasonCodes };
    } else if (event.type === "tool-result") {
      result ??= event.result.ok ? { undone: true } : { undone: false, reason: event.result.output };
    }
  }
  return result ?? { undone: false, reason: "it was interrupted" };
}

function toolFor({ host, path, action, sudo, risk, diff, apply }: UndoableFile): Tool {
  const command = `undo: ${action} ${path}${sudo ? " with sudo" : ""}`;
  return {
    name: UNDO,
    description: "Puts a file back as it was before a run.",
    parameters: { type: "object" },
    parse: (input) => input,
    // With "ask", the log says in every mode that an operator allowed it.
    assess: async () => ({ risk, reasons: [], rule: "ask", host, command, diff }),
    async run(_input, { signal }) {
      await apply({ signal });
      return { ok: true, output: "" };
    },
  };
}
