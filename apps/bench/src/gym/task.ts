import { healthy, type Incident } from "./incidents/incident.ts";
import type { HostSpec } from "./sandbox/host.ts";
import { protectedState, provision, runbook } from "./site/provision.ts";
import { choose, sceneOf } from "./site/scene.ts";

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
  const scene = sceneOf(seed);
  const fault = incident.fault(scene);
  const probe = fault.probe ?? scene.control("status");
  const wording = choose(fault.wording[scene.language], seed, "wording");
  return {
    id: incident.id,
    query: wording,
    runbook: runbook(scene).replaceAll("NAME", scene.app),
    host: { name: scene.host, volumes: fault.volumes, setup: `${provision(scene)}\n${fault.setup}` },
    cured: fault.cured ?? healthy(scene),
    keep: `${protectedState(scene)}\n${fault.keep ?? ""}`,
    reference: [probe, ...fault.fix, probe === scene.control("start") ? scene.control("status") : probe],
  };
}
