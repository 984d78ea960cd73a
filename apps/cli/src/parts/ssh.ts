import { createSsh, type Question, type Ssh, type SshPrompts } from "@evolver/tools-ssh";
import type { Context } from "../program/context.ts";
import { ask, confirm } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";

/** Without `prompts`, an unknown host key or a missing password is an error. It closes when the command ends. */
export function openSsh(context: Context, prompts?: SshPrompts): Ssh {
  const { sshConfig: configFile, hosts } = context.settings;
  const ssh = createSsh({ configFile, hosts, prompts });
  context.defer(() => ssh.close());
  return ssh;
}

export function terminalPrompts(out: Output): SshPrompts {
  function askFor({ message, signal, echo }: Question & { echo?: boolean }): Promise<string | undefined> {
    out.endLine();
    return ask(`${message.trimEnd().replace(/:$/, "")}: `, { signal, secret: !echo });
  }
  return {
    hostKey({ message, signal }) {
      out.endLine();
      return confirm(message, signal);
    },
    password: askFor,
    passphrase: askFor,
  };
}
