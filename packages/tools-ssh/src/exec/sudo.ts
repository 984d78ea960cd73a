import { unlessAborted } from "@evolver/core";
import type { Secrets } from "../connection/secrets.ts";
import type { ExecResult, HostSettings, PasswordQuestion, SshPrompts } from "../types.ts";

const TRIES = 3;
/** Does sudo need a password? Both tests are needed: `true` may be forbidden, and `-v` asks if any rule would. */
const PROBE = "sudo -k -n true 2>/dev/null || LC_ALL=C sudo -n -v";

export interface SudoRequest {
  host: string;
  user: string;
  settings: HostSettings;
  prompts: SshPrompts;
  secrets: Secrets;
  signal: AbortSignal;
  run(command: string, input?: string): Promise<ExecResult>;
}

export function mentionsSudo(command: string): boolean {
  return /(?<![\w/.-])sudo\s/.test(command.replace(/\\\n|['"\\]/g, ""));
}

/** Finds each host's sudo password, asking a person only if sudo wants one, and only once. */
export class SudoPasswords {
  readonly #found = new Map<string, Promise<string | undefined>>();

  get(request: SudoRequest): Promise<string | undefined> {
    const found = this.#found.get(request.host) ?? this.#find(request);
    this.#found.set(request.host, found);
    found.catch(() => this.#found.delete(request.host));
    return unlessAborted(() => found, request.signal);
  }

  /** A password is checked here before any command uses it: a wrong one, sent again and again, can lock the account. */
  async #find({ host, user, settings, prompts, secrets, signal, run }: SudoRequest): Promise<string | undefined> {
    let password = settings.sudoPassword ?? settings.password;
    if (password === undefined && !prompts.password) return undefined;
    if (!/password is required|authentication is required/.test((await run(PROBE)).output)) return undefined;
    const message = `sudo password for ${user} on ${host}:`;
    const question: PasswordQuestion = { host, purpose: "sudo", message, echo: false, signal };
    for (let left = TRIES; left > 0; left--) {
      password ??= await unlessAborted(async () => prompts.password?.(question), signal);
      if (password === undefined) break;
      secrets.add(password);
      const { exitCode, output } = await run("LC_ALL=C sudo -S -p '' -v", `${password}\n`);
      if (exitCode === 0) return password;
      if (!/try again|incorrect|authentication failed/i.test(output)) break;
      password = undefined;
    }
    return undefined;
  }
}
