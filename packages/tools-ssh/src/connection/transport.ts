import { spawn } from "node:child_process";
import { connect } from "node:net";
import { Duplex } from "node:stream";
import { EvolverError } from "@evolver/core";
import type { Client } from "ssh2";
import type { Target } from "../config/target.ts";
import { printable } from "../exec/text.ts";

const STDERR_KEPT = 1_000;

/** The byte stream to a host's SSH port. */
export interface Transport {
  stream: Duplex;
  /** What the ProxyCommand printed on standard error, for an error message. */
  proxyErrorText(): string;
}

export async function openTransport(target: Target, jump: Client | undefined): Promise<Transport> {
  if (!jump && target.proxyCommand) return throughCommand(target.proxyCommand);
  const { hostName: host, port, family, bindAddress: localAddress } = target;
  const stream = jump
    ? await new Promise<Duplex>((resolve, reject) => {
        jump.forwardOut("127.0.0.1", 0, host, port, (error, channel) => (error ? reject(error) : resolve(channel)));
      })
    : // With Nagle's algorithm, every command would wait for a delayed acknowledgement.
      connect({ host, port, family, localAddress, noDelay: true });
  return { stream, proxyErrorText: () => "" };
}

function throughCommand(command: string): Transport {
  if (process.platform === "win32") throw new EvolverError("unsupported", "ProxyCommand needs a POSIX shell.");
  // Ctrl-C reaches the proxy too, which must outlive it so that the remote command can be ended.
  const child = spawn("/bin/sh", ["-c", `trap '' INT; exec "\${SHELL:-/bin/sh}" -c "exec $0"`, command]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr = `${stderr}${chunk}`.slice(-STDERR_KEPT);
  });
  const stream = new Duplex({
    read: () => void child.stdout.resume(),
    write: (chunk, _, done) => void child.stdin.write(chunk, () => done()),
    final: (done) => void child.stdin.end(() => done()),
    destroy(error, done): void {
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
      child.kill();
      done(error);
    },
  });
  child.stdout.on("data", (chunk) => stream.push(chunk) || child.stdout.pause());
  // Writing fails once the proxy has exited. "close" reports that, after all its output has been read.
  child.stdin.on("error", () => {});
  child.on("error", (error) => stream.destroy(error)).on("close", () => stream.destroy());
  return {
    stream,
    proxyErrorText: () => `Its ProxyCommand ${stderr ? `said: ${printable(stderr).trim()}` : "gave no reason."}`,
  };
}
