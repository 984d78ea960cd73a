import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";

/** The URL of a relay that adds `ms` to every round trip. Its socket is beside the server's, in a private folder. */
export async function slowLink(target: string, ms: number): Promise<{ url: string; close(): void }> {
  const url = new URL(target);
  const socketPath = (): string => join(url.searchParams.get("host") ?? "", `.s.PGSQL.${url.port || 5432}`);
  const serverPath = socketPath();
  const relay = createServer((client) => {
    const server = connect(serverPath);
    client.pipe(server);
    server.on("data", (bytes) => setTimeout(() => client.write(bytes), ms));
    server.on("close", () => setTimeout(() => client.destroy(), ms));
    for (const socket of [client, server]) socket.on("error", () => server.destroy());
  });
  url.port = "1";
  await once(relay.listen(socketPath()), "listening");
  return { url: url.href, close: () => relay.close() };
}
