import { REDACTED, type Tool } from "@evolver/core";
import { canonicalCommand, rateCommand } from "@evolver/shell";
import * as z from "zod";
import { mentionsSudo } from "../exec/sudo.ts";
import { hostArgument, type Kit, optional, signature } from "./kit.ts";
import { withNotes } from "./notes.ts";

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 3_600;
const HOLDS_MARKER = `holds ${REDACTED}, which stands for a secret. Writing it would destroy that secret`;

interface Input {
  command: string;
  host: string;
  timeout?: number;
}

export function executeTool(kit: Kit): Tool<Input> {
  const schema = z.object({
    command: z
      .string()
      .regex(/\S/, "is empty")
      .refine((text) => !text.includes(REDACTED), HOLDS_MARKER)
      .describe("A shell command."),
    host: hostArgument(kit),
    timeout: optional(
      z.coerce.number().positive().max(MAX_SECONDS, `is in seconds, at most ${MAX_SECONDS}`),
      `Seconds before it is ended. By default ${DEFAULT_SECONDS}.`,
    ),
  });
  return {
    ...signature("ssh_execute", schema),
    description:
      "Runs a shell command on a host. Each call starts a new shell in the home folder, with no terminal and no " +
      "input. Use sudo where root is needed. Redirect the output of whatever you start in the background.",
    assess({ command, host }) {
      const { risk, reasons, rule, actions } = rateCommand(command, { rules: kit.rules });
      // The canonical form drops sudo, and leave to run a command is no leave to run it as root. $'…' can spell it.
      const action = mentionsSudo(command) || command.includes("$'") ? command.trim() : canonicalCommand(command);
      return { risk, reasons, rule, host, command, action: actions.includes("unknown") ? undefined : action };
    },
    async run({ command, host, timeout = DEFAULT_SECONDS }, context) {
      const { runId, signal, onOutput } = context;
      const redactor = kit.redactorOf(context);
      const call = { tool: "ssh_execute", input: { command } };
      // The command may name a secret that its output repeats.
      redactor.text(command);
      const printsSecret = redactor.printsSecret(call);
      const live = printsSecret ? {} : { onOutput, redact: redactor.text };
      const result = await kit.ssh.exec(host, command, { timeoutMs: timeout * 1000, signal, ...live });
      const ok = result.exitCode === 0;
      const text = printsSecret ? redactor.output(call, result.output, ok) : result.output;
      const output = withNotes(kit.outputs.show(runId, text), result, timeout);
      return { output, ok, exitCode: result.exitCode, host };
    },
  };
}
