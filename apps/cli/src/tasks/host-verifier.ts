import type { Verifier } from "@evolver/agent";
import type { Ssh } from "@evolver/tools-ssh";

/** Runs a check on a host. Only an exit of the command is a verdict: a check that was cut off throws. */
export function hostVerifier(ssh: Ssh, host: string, command: string): Verifier {
  return {
    command,
    async run(signal) {
      // The agent limits a check's time through `signal`, and then calls the outcome unknown.
      const { exitCode, output, disconnected } = await ssh.exec(host, command, { signal, timeoutMs: Infinity });
      if (disconnected) throw new Error(`the connection to ${host} broke`);
      return { ok: exitCode === 0, exitCode, output };
    },
  };
}
