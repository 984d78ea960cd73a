import { createHash } from "node:crypto";
import { EvolverError } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { type Identity, INCLUDED_ROLES, type Role } from "../contract/identity.ts";
import { ServerError } from "../errors.ts";
import type { Settings } from "../options.ts";

const MINUTE_MS = 60_000;

/** The holder of one token. Handlers get their evolver only from here, so a request cannot reach another scope. */
export interface Caller extends Identity {
  evolver: Evolver;
  /** The hosts that the token names, if any. It sees only the runs that keep to them. */
  limitedTo?: string[];
  /** Counts a request, and throws past the rate limit. */
  countRequest(): void;
}

/** Tokens are looked up by digest, so the time of a lookup says nothing about them. */
const digest = (token: string): string => createHash("sha256").update(token).digest("hex");

export function createAuthenticator(
  { tokens, agent, limits }: Settings,
  evolverOf: (scope: string) => Evolver,
): (token: string | undefined) => Caller {
  const configured = agent?.hosts ?? [];
  const callers = new Map(
    tokens.map(({ token, role, scope, hosts: limitedTo }): [string, Caller] => {
      const hosts = limitedTo ?? configured;
      const unknownHost = agent && hosts.find((host) => !configured.includes(host));
      if (unknownHost) {
        throw new EvolverError("invalid_config", `A token names the host "${unknownHost}", which the server lacks.`);
      }
      const { llm, mode = "strict" } = agent?.options({ scope, hosts: configured }) ?? {};
      const identity = {
        role,
        scope,
        hosts: agent && INCLUDED_ROLES[role].includes("alert") ? hosts : [],
        ...(llm && { model: llm.id, mode }),
      };
      return [
        digest(token),
        { ...identity, limitedTo, evolver: evolverOf(scope), countRequest: rateLimiter(limits.requestsPerMinute) },
      ];
    }),
  );
  return (token) => {
    const caller = token === undefined ? undefined : callers.get(digest(token));
    if (caller) return caller;
    const failure = token === undefined ? 'Send the header "Authorization: Bearer TOKEN".' : "That token is not valid.";
    throw new ServerError("unauthorized", failure);
  };
}

function rateLimiter(perMinute: number): () => void {
  let left = perMinute;
  let at = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(perMinute, left + ((now - at) * perMinute) / MINUTE_MS);
    at = now;
    if (left < 1) {
      const seconds = Math.ceil(((1 - left) * 60) / perMinute);
      throw new ServerError("rate_limited", `This token may make ${perMinute} requests a minute.`, seconds);
    }
    left--;
  };
}

export function identityOf({ role, scope, hosts, model, mode }: Caller): Identity {
  return { role, scope, hosts, model, mode };
}

export function hasRole({ role }: Caller, needed: Role): boolean {
  return INCLUDED_ROLES[role].includes(needed);
}

export function requireRole(caller: Caller, needed: Role): void {
  if (hasRole(caller, needed)) return;
  throw new ServerError("forbidden", `This needs the role "${needed}", and the token has "${caller.role}".`);
}
