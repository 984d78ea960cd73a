import { clip, EvolverError, isEvolverError, messageOf } from "@evolver/core";
import ssh2, { type Client } from "ssh2";
import { printable } from "../exec/text.ts";
import type { SshPrompts } from "../types.ts";
import { algorithmsFor } from "./algorithms.ts";
import type { LoginAttempt } from "./attempt.ts";
import { hostKeyCheck } from "./host-key.ts";
import { Login } from "./login.ts";
import { openTransport, type Transport } from "./transport.ts";

const NETWORK_FAULTS: Record<string, string> = {
  ECONNREFUSED: "the connection was refused. Check the port, and that sshd is running",
  ECONNRESET: "the connection was reset",
  ENOTFOUND: "the name is not known. Check its spelling, or give it a HostName in ssh_config",
  EAI_AGAIN: "the name could not be looked up. Check its spelling and the network",
  EHOSTUNREACH: "there is no route to the host",
  ENETUNREACH: "the network is unreachable",
};

export interface Hop {
  client: Client;
  destroy(): void;
}

/** Connects to one hop, checks its key, and only then logs in. */
export async function handshake(given: LoginAttempt, jump: Client | undefined): Promise<Hop> {
  const { target, label } = given;
  const client = new ssh2.Client();
  const finished = new AbortController();
  let transport: Transport | undefined;
  let timer: NodeJS.Timeout | undefined;
  const destroy = (): void => void transport?.stream.destroy();

  try {
    await new Promise<void>((resolve, reject) => {
      const unreachable = (problem: string, cause?: unknown): void => {
        const message = `Cannot reach ${label}: ${clip(printable(problem), 300)}. ${transport?.proxyErrorText() ?? ""}`;
        reject(new EvolverError("host_unreachable", message.trim(), { cause }));
      };
      const startClock = (): void => {
        if (finished.signal.aborted) return;
        timer = setTimeout(unreachable, target.connectTimeoutMs, `no answer in ${target.connectTimeoutMs / 1000} s`);
      };
      const prompts = pauseTimeoutDuring(given.prompts, () => clearTimeout(timer), startClock);
      const attempt = { ...given, prompts, signal: finished.signal };
      const login = new Login(attempt);
      const fail = (error: unknown): void => {
        if (isEvolverError(error)) reject(error);
        else if (/authentication failures/i.test(messageOf(error))) {
          reject(login.failure("There were too many tries: name the key with IdentityFile and IdentitiesOnly."));
        } else unreachable(NETWORK_FAULTS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error), error);
      };

      given.signal.throwIfAborted();
      given.signal.addEventListener("abort", () => reject(given.signal.reason), { signal: finished.signal });
      // This listener stays: ssh2 reports errors more than once, and long after. A key that cannot sign is no fault.
      client.on("error", (error) => error.level === "agent" || fail(error));
      client.on("close", () => unreachable("the connection was closed before login"));
      client.on("change password", () => reject(login.failure("The password has expired: change it with ssh.")));
      client.on("ready", () => {
        login.succeeded();
        resolve();
      });
      startClock();

      const begin = async (): Promise<void> => {
        const check = await hostKeyCheck(attempt);
        const algorithms = algorithmsFor(target, check.knownTypes);
        transport = await openTransport(target, jump);
        if (finished.signal.aborted) return destroy();
        let accepted: Buffer | undefined;
        client.connect({
          sock: transport.stream,
          username: target.user,
          algorithms,
          readyTimeout: 0,
          keepaliveInterval: target.keepalive.intervalMs,
          keepaliveCountMax: target.keepalive.count,
          // Neither callback may return a promise: ssh2 would take that for a yes.
          hostVerifier(key: Buffer, verdict: (trusted: boolean) => void): void {
            if (accepted) verdict(accepted.equals(key));
            else {
              const trust = (): void => {
                accepted = Buffer.from(key);
                if (!finished.signal.aborted) verdict(true);
              };
              check.verify(key).then(trust).catch(fail);
            }
          },
          authHandler(offered, _partial, next): void {
            login.next(offered).then(next).catch(fail);
          },
        });
      };
      begin().catch(fail);
    });
  } catch (error) {
    destroy();
    throw error;
  } finally {
    clearTimeout(timer);
    finished.abort();
  }
  return { client, destroy };
}

function pauseTimeoutDuring(prompts: SshPrompts, stop: () => void, start: () => void): SshPrompts {
  const wrap = <Q, A>(prompt: ((question: Q) => A | Promise<A>) | undefined): typeof prompt =>
    prompt &&
    (async (question) => {
      stop();
      try {
        return await prompt.call(prompts, question);
      } finally {
        start();
      }
    });
  return { hostKey: wrap(prompts.hostKey), password: wrap(prompts.password), passphrase: wrap(prompts.passphrase) };
}
