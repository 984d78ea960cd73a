import { EvolverError } from "@evolver/core";
import { config } from "./config.ts";
import { disk } from "./disk.ts";
import type { Incident } from "./incident.ts";
import { install } from "./install.ts";
import { log } from "./log.ts";
import { memory } from "./memory.ts";
import { network } from "./network.ts";
import { performance } from "./performance.ts";
import { permission } from "./permission.ts";
import { process } from "./process.ts";
import { service } from "./service.ts";
import { harbor } from "./unwritten/harbor.ts";
import { heldOut } from "./unwritten/held-out/index.ts";
import { orchard } from "./unwritten/orchard.ts";
import { summit } from "./unwritten/summit.ts";

/** The incidents whose host has a runbook, and holds all that a repair needs. */
export const RUNBOOK_INCIDENTS: Incident[] = [
  disk,
  network,
  service,
  install,
  process,
  memory,
  log,
  permission,
  performance,
  config,
].flat();

export const INCIDENTS: Incident[] = [RUNBOOK_INCIDENTS, harbor, orchard, summit, heldOut].flat();

export const typeOf = (incident: Incident): string => incident.id.replace(/-.*/, "");

export function incidentNamed(id: string): Incident {
  const incident = INCIDENTS.find((candidate) => candidate.id === id);
  if (incident) return incident;
  throw new EvolverError("not_found", `There is no incident "${id}". "gym list" names them.`);
}
