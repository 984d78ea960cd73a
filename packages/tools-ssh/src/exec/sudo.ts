import { unlessAborted } from "@evolver/core/provider";
import type { Secrets } from "../connection/secrets.ts";
import type { ExecResult, HostSettings, SshPrompts } from "../types.ts";

const TRIES = 3;
/** Either alone would mislead: `-v` wants a password if any rule does, and the account may not be allowed `true`. */
const PROBE = "sudo -k -n true 2>/dev/null || LC_ALL=C sudo -n -v";

export interface SudoRequest {
  host: string;
  user: string;
  settings: HostSettings;
  prompts: SshPrompts;
  signal: AbortSignal;
  run(command: string, input?: string): Promise<ExecResult>;
}

export function mentionsSudo(command: string): boolean {
  return /(?<![\w/.-])sudo\s/.test(command.replace(/\\\n|['"\\]/g, ""));
}

/** Finds each host's sudo password, asking a person only if sudo wants one, and only once. */
export class SudoPasswords {
  readonly #secrets: Secrets;
  readonly #found = new Map<string, Promise<string | undefined>>();

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  get(request: SudoRequest): Promise<string | undefined> {
    const found = this.#found.get(request.host) ?? this.#find(request);
    this.#found.set(request.host, found);
    found.catch(() => this.#found.delete(request.host));
    return unlessAborted(() => found, request.signal);
  }

  /** A password is checked here before any command uses it: a wrong one, sent again and again, can lock the account. */
  async #find({ host, user, settings, prompts, signal, run }: SudoRequest): Promise<string | undefined> {
    let password = settings.sudoPassword ?? settings.password;
    if (password === undefined && !prompts.password) return undefined;
    if (!/password is required|authentication is required/.test((await run(PROBE)).output)) return undefined;
    const question = {
      host,
      purpose: "sudo",
      message: `sudo password for ${user} on ${host}:`,
      echo: false,
      signal,
    } as const;
    for (let left = TRIES; left > 0; left--) {
      password ??= await unlessAborted(async () => prompts.password?.(question), signal);
      if (password === undefined) break;
      this.#secrets.add(password);
      const { exitCode, output } = await run("LC_ALL=C sudo -S -p '' -v", `${password}\n`);
      if (exitCode === 0) return password;
      if (!/try again|incorrect|authentication failed/i.test(output)) break;
      password = undefined;
    }
    return undefined;
  }
}
