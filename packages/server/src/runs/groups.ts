import { clip, EvolverError, type Labels } from "@evolver/core";
import type { Caller } from "../access/callers.ts";
import type { AgentExtras } from "../agent-extras.ts";
import type { Group } from "../contract/groups.ts";

/** Each group with only the hosts that the caller may reach. One with none is left out. */
export function groupsFor(caller: Caller, agent: AgentExtras | undefined): Group[] {
  const reached = new Set(caller.hosts);
  return Object.entries(agent?.groups ?? {})
    .map(([name, { hosts, labels = {} }]) => ({ name, hosts: hosts.filter((host) => reached.has(host)), labels }))
    .filter(({ hosts }) => hosts.length > 0);
}

/** A request that names a group, with the group's hosts and labels in it. */
export function withGroup<T extends { group?: string; host?: string; hosts?: string[]; labels?: Labels }>(
  caller: Caller,
  agent: AgentExtras | undefined,
  request: T,
): T {
  if (request.group === undefined) return request;
  if (request.host !== undefined || request.hosts?.length) {
    throw new EvolverError("invalid_input", 'Give "group", or "host" and "hosts", but not both.');
  }
  const group = groupsFor(caller, agent).find(({ name }) => name === request.group);
  if (!group) {
    const problem = `This token has no group "${clip(request.group, 80)}". GET /api/groups lists them.`;
    throw new EvolverError("invalid_input", problem);
  }
  return { ...request, host: group.hosts[0], hosts: group.hosts, labels: { ...group.labels, ...request.labels } };
}
