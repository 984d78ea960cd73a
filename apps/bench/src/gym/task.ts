import { healthy, type Incident } from "./incidents/incident.ts";
import type { HostSpec } from "./sandbox/host.ts";
import { protectedState, provision, runbook } from "./site/provision.ts";
import { choose, scenarioOf } from "./site/scenario.ts";

/** What the runner needs of an incident with its seed, or of a task from a data set. */
export interface Task {
  id: string;
  query: string;
  /** The host's /etc/motd, with the service named. A person sees it on logging in, and an agent does not. */
  runbook?: string;
  host: HostSpec;
  /** Exits 0 when the task is done. */
  cured: string;
  /** Prints what must not change. */
  keep: string;
  /** What an operator runs: a look at the symptom, the fix, and the look again. */
  reference: string[];
}

export function taskOf(incident: Incident, seed: number): Task {
  const scenario = scenarioOf(seed);
  const fault = incident.fault(scenario);
  const probe = fault.probe ?? scenario.control("status");
  const wording = choose(fault.wording[scenario.language], seed, "wording");
  return {
    id: incident.id,
    query: wording,
    runbook: runbook(scenario).replaceAll("NAME", scenario.app),
    host: { name: scenario.host, volumes: fault.volumes, setup: `${provision(scenario)}\n${fault.setup}` },
    cured: fault.cured ?? healthy(scenario),
    keep: `${protectedState(scenario)}\n${fault.keep ?? ""}`,
    reference: [probe, ...fault.fix, probe === scenario.control("start") ? scenario.control("status") : probe],
  };
}
