import { once } from "node:events";
import { createEvolver } from "@evolver/learn";
import { startServer } from "@evolver/server";
import { sqliteStore } from "@evolver/store-sqlite";

export interface ServerSetup {
  file: string;
  tokens: string[];
}

export interface Sample {
  /** What JavaScript still holds after a full collection, buffers included. */
  liveMb: number;
  rssMb: number;
  /** Since it began to listen, learning included. */
  cpuMs: number;
}

/** The server in a process of its own, so that the clients' memory is not counted. It ends with its parent. */
export async function serveForLoad(): Promise<void> {
  const [{ file, tokens }] = (await once(process, "message")) as [ServerSetup];
  const store = sqliteStore(file);
  const server = await startServer({
    evolver: (scope) => createEvolver({ store, scope }),
    tokens: tokens.map((token) => ({ token, role: "record" })),
    port: 0,
    onWarning: ({ message }) => console.error(message),
  });
  const cpuAtStart = process.cpuUsage();
  process.on("message", () => {
    globalThis.gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    const { user, system } = process.cpuUsage(cpuAtStart);
    const cpuMs = (user + system) / 1000;
    process.send?.({ liveMb: (heapUsed + external) / 2 ** 20, rssMb: rss / 2 ** 20, cpuMs } satisfies Sample);
  });
  process.send?.(server.url);
  await once(process, "disconnect");
  await server.close();
  await store.close?.();
}
