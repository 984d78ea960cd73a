import { isIPv6 } from "node:net";
import { clip, EvolverError } from "@evolver/core";

export interface Destination {
  host: string;
  user?: string;
  port?: number;
}

// Both end up in ProxyCommand and Match exec, so neither may hold shell syntax or look like an option.
const HOST = /^[\p{L}\p{N}_][\p{L}\p{N}_.:+/=,%-]{0,254}$/u;
const USER = /^[\p{L}\p{N}_][\p{L}\p{N}_.@:+/=%-]{0,254}$/u;

/** Reads `[ssh://][user@]host[:port]`. An IPv6 address takes brackets when a port follows. */
export function parseDestination(text: string): Destination {
  const rest = text.trim().replace(/^ssh:\/\/(.*?)\/?$/, "$1");
  const at = rest.lastIndexOf("@");
  const user = at < 0 ? undefined : rest.slice(0, at);
  const address = rest.slice(at + 1);
  const [, bracketed, plain, port] = /^(?:\[([^\]]+)\]|([^:]+))(?::(\d+))?$/.exec(address) ?? [];
  const host = bracketed ?? plain ?? (isIPv6(address) ? address : "");
  if (!(HOST.test(host) || isIPv6(host)) || (user !== undefined && !USER.test(user)) || (port && !isPort(port))) {
    throw new EvolverError(
      "invalid_input",
      `${JSON.stringify(clip(text, 80))} is not a host. Give an alias from ssh_config, or [user@]host[:port].`,
    );
  }
  return { host, user, port: port ? Number(port) : undefined };
}

export function isPort(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535;
}
