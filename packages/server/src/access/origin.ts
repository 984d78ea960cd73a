import { isIP } from "node:net";
import { clip, EvolverError } from "@evolver/core";
import { ServerError } from "../errors.ts";
import type { Settings } from "../options.ts";

/** Beyond loopback, anyone can try tokens. */
const SHORTEST_EXPOSED_TOKEN = 16;

const withoutBrackets = (hostname: string): string => hostname.replace(/^\[(.*)\]$/, "$1");
const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);
const isLoopback = (name: string): boolean =>
  name === "localhost" || name === "::1" || (isIP(name) === 4 && name.startsWith("127."));

/**
 * Keeps other sites' pages out. The Host check stops DNS rebinding. That attack needs a host name, so an exposed
 * server accepts any IP address. The port is not checked, since tunnels and containers change it.
 */
export function createOriginCheck({ bind, origins, tokens }: Settings): (host?: string, origin?: string) => void {
  const exposed = !isLoopback(bind);
  if ((exposed || origins.length > 0) && tokens.some(({ token }) => token.length < SHORTEST_EXPOSED_TOKEN)) {
    throw new EvolverError(
      "invalid_config",
      `A server that others can reach needs tokens of at least ${SHORTEST_EXPOSED_TOKEN} characters.`,
    );
  }
  const urls = origins.map((origin) => new URL(origin));
  const names = new Set([bind.toLowerCase(), ...urls.map(({ hostname }) => withoutBrackets(hostname))]);

  return (host = "", origin) => {
    const name = withoutBrackets(urlOf(`http://${host}`)?.hostname ?? "");
    if (!isLoopback(name) && !names.has(name) && !(exposed && isIP(name))) {
      throw new ServerError("forbidden", `This server is not "${clip(host, 100)}". If it is, add that to its origins.`);
    }
    if (origin === undefined || origin === `http://${host.toLowerCase()}`) return;
    if (urls.some((url) => url.origin === origin)) return;
    throw new ServerError("forbidden", `Pages from ${clip(origin, 100)} may not call this server.`);
  };
}
