import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startDaemon } from "./daemon.ts";
import { needs } from "./needs.ts";
import { freePort } from "./sshd.ts";

/** The path of the server program, for `describe.skipIf(!path)`. */
export function findValkey(): string | undefined {
  return needs("valkey-server", "install Valkey, and put valkey-server on PATH");
}

/** A throwaway server on loopback, which saves nothing. */
export async function startValkey(program: string | undefined) {
  if (!program) throw new Error("Valkey is not installed.");
  const cwd = mkdtempSync(join(tmpdir(), "evolver-valkey-"));
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const server = await startDaemon(program, args, /Ready to accept connections/, { cwd });
  return {
    url: `redis://127.0.0.1:${port}`,
    async stop() {
      await server.stop("SIGKILL");
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
