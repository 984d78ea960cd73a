import { clip, EvolverError } from "@evolver/core";
import type { Client, ClientChannel } from "ssh2";
import { printable } from "../exec/text.ts";

/**
 * The only command given to the login shell, valid in sh, csh and fish. The script follows on standard input, so
 * commands and passwords never show in `ps`. bash is preferred because commands are rated by its grammar.
 */
const LAUNCH = `exec sh -c 'echo "evolver-shell $$"; command -v bash >/dev/null && exec bash -s; exec sh -s'`;
const GREETING = /evolver-shell (\d+)\r?\n/;
const STARTUP_OUTPUT_KEPT = 2_000;

/** A shell on the host that has run nothing yet, and waits for one script. */
export interface Shell {
  channel: ClientChannel;
  /** Also the id of its process group and session. */
  pid: number;
  ended: boolean;
}

/** What the login shell prints before the greeting is dropped. Rejects with ssh2's error when no channel opens. */
export function openShell(client: Client, host: string, limitMs: number): Promise<Shell> {
  return new Promise((resolve, reject) => {
    let opened: ClientChannel | undefined;
    const timer = setTimeout(() => {
      reject(new EvolverError("host_unreachable", `${host} did not start a shell in ${limitMs / 1000} s.`));
      opened?.destroy();
    }, limitMs).unref();

    client.exec(LAUNCH, (error, channel) => {
      if (error) {
        clearTimeout(timer);
        return reject(error);
      }
      opened = channel;
      const shell = { channel, pid: 0, ended: false };
      let stdout = "";
      let stderr = "";
      let exited = false;
      const greet = (chunk: Buffer): void => {
        const text = stdout + chunk;
        stdout = text.slice(-STARTUP_OUTPUT_KEPT);
        shell.pid = Number(GREETING.exec(text)?.[1] ?? 0);
        if (shell.pid === 0) return;
        channel.off("data", greet);
        clearTimeout(timer);
        resolve(shell);
      };
      channel.stderr.on("data", (chunk) => {
        if (shell.pid === 0) stderr = (stderr + chunk).slice(-STARTUP_OUTPUT_KEPT);
      });
      channel.on("data", greet).on("error", reject);
      channel.on("exit", () => {
        exited = true;
        shell.ended = true;
      });
      channel.on("close", () => {
        shell.ended = true;
        clearTimeout(timer);
        if (shell.pid !== 0) return;
        const said = clip(printable(`${stdout}${stderr}`).trim(), 500) || "nothing";
        const message = `${host} does not give this account a POSIX shell (it may have a forced command). It said: ${said}`;
        reject(exited ? new EvolverError("unsupported", message) : new Error("the connection was lost"));
      });
    });
  });
}
