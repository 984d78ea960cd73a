import { type Grant, type Grants, isObsoleteGrant } from "@evolver/agent";
import { clip, EvolverError } from "@evolver/core";
import { digest } from "@evolver/memory";
import type { Caller } from "../access/callers.ts";
import type { GrantList } from "../contract/grants.ts";
import type { ServerAgent } from "../options.ts";

const idOf = ({ tool, action, host, onlyReads = false }: Grant): string =>
  `grant-${digest(JSON.stringify([tool, action, host, onlyReads]))}`;

/** A caller's own are those of its scope on its hosts. One for every host belongs only to a token that reaches all. */
async function ownGrants(
  { scope, hosts }: Caller,
  agent: ServerAgent | undefined,
): Promise<{ store?: Grants; own: Grant[]; allHosts: boolean }> {
  const store = agent?.options({ scope, hosts: agent.hosts }).grants;
  const reached = new Set(hosts);
  const allHosts = agent?.hosts.every((host) => reached.has(host)) ?? true;
  const own = ((await store?.list()) ?? []).filter(({ host }) => (host === undefined ? allHosts : reached.has(host)));
  return { store, own, allHosts };
}

export async function listGrants(caller: Caller, agent: ServerAgent | undefined): Promise<GrantList> {
  const { store, own, allHosts } = await ownGrants(caller, agent);
  const byId = new Map(own.map((grant) => [idOf(grant), grant]));
  const items = [...byId].reverse().map(([id, grant]): GrantList["items"][number] => {
    const { tool, action, host, risk, onlyReads } = grant;
    const kind = onlyReads ? "reads" : isObsoleteGrant(grant) ? "obsolete" : "always";
    return { id, kind, tool, action, host, risk };
  });
  return { items, allHosts, revocable: store?.revoke !== undefined };
}

/** An agent reads the grants anew for each call, so this holds for the next call of a run under way too. */
export async function revokeGrant(caller: Caller, agent: ServerAgent | undefined, id: string): Promise<void> {
  const { store, own } = await ownGrants(caller, agent);
  const grant = own.find((each) => idOf(each) === id);
  if (!grant) throw new EvolverError("not_found", `There is no standing approval ${clip(id, 80)}.`);
  if (!store?.revoke) throw new EvolverError("unsupported", 'The "grants" of this server\'s agent have no "revoke".');
  await store.revoke(grant);
}
