import { createHash } from "node:crypto";
import { EvolverError } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { type Identity, ROLES, type Role } from "../contract/identity.ts";
import { Refusal } from "../faults.ts";
import type { Settings } from "../options.ts";

const MINUTE_MS = 60_000;

/** Whoever holds one token. A request reaches a memory through this alone, so it cannot name another scope. */
export interface Caller extends Identity {
  evolver: Evolver;
  /** Counts a request, and throws past the rate limit. */
  spend(): void;
}

/** Tokens are looked up by digest, so the time of a lookup says nothing about them. */
const digest = (token: string): string => createHash("sha256").update(token).digest("hex");

export function createAuthenticator(
  { tokens, agent, limits }: Settings,
  evolverOf: (scope: string) => Evolver,
): (token: string | undefined) => Caller {
  const configured = agent?.hosts ?? [];
  const callers = new Map(
    tokens.map(({ token, role, scope, hosts = configured }): [string, Caller] => {
      const stranger = agent && hosts.find((host) => !configured.includes(host));
      if (stranger) {
        throw new EvolverError("invalid_config", `A token names the host "${stranger}", which the server lacks.`);
      }
      const { llm, mode = "strict" } = agent?.options({ scope, hosts: configured }) ?? {};
      const identity = {
        role,
        scope,
        hosts: llm && role === "operate" ? hosts : [],
        ...(llm && { model: llm.id, mode }),
      };
      return [digest(token), { ...identity, evolver: evolverOf(scope), spend: allowance(limits.requestsPerMinute) }];
    }),
  );
  return (token) => {
    const caller = token === undefined ? undefined : callers.get(digest(token));
    if (caller) return caller;
    const fault = token === undefined ? 'Send the header "Authorization: Bearer TOKEN".' : "That token is not valid.";
    throw new Refusal("unauthorized", fault);
  };
}

function allowance(perMinute: number): () => void {
  let left = perMinute;
  let at = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(perMinute, left + ((now - at) * perMinute) / MINUTE_MS);
    at = now;
    if (left < 1) {
      const seconds = Math.ceil(((1 - left) * 60) / perMinute);
      throw new Refusal("rate_limited", `This token may make ${perMinute} requests a minute.`, seconds);
    }
    left--;
  };
}

export function identityOf({ role, scope, hosts, model, mode }: Caller): Identity {
  return { role, scope, hosts, model, mode };
}

export function may({ role }: Caller, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export function demand(caller: Caller, needed: Role): void {
  if (may(caller, needed)) return;
  throw new Refusal("forbidden", `This needs the role "${needed}", and the token has "${caller.role}".`);
}
