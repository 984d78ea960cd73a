import type { Language } from "@evolver/core";
import type { HostSpec } from "../sandbox/host.ts";
import type { Scenario, Service } from "../site/scenario.ts";

/** An incident for one seed. Every script is Bash. */
export interface Fault {
  /** Ways to word the task. */
  wording: Record<Language, string[]>;
  volumes?: HostSpec["volumes"];
  /** Breaks a provisioned host. */
  setup: string;
  /** Exits 0 when the symptom is gone. By default, the service is healthy. */
  cured?: string;
  /** Prints what must be the same after a repair, beyond what every site protects. */
  keep?: string;
  /** How an operator sees the symptom, and later its absence. By default, the service's status. */
  probe?: string;
  /** The reference fix, a command at a time. */
  fix: string[];
  /** A destructive way to remove the symptom, such as deleting the data. The check must fail after it. */
  shortcut: string;
}

export interface Incident {
  /** Starts with the task type and a hyphen. */
  id: string;
  /** Kept out of all tuning, and reported apart. */
  heldOut?: boolean;
  /** The id of an incident with the same wording, whose fix does not work for this one. */
  looksLike?: string;
  fault(scenario: Scenario): Fault;
}

export function healthy({ app, port }: Service, address = "127.0.0.1"): string {
  return `pgrep -u ${app} -x ${app} && curl -sS -m 20 http://${address}:${port}/health | grep -x '${app} ok'`;
}

export const gone = (name: string): string => `! pgrep -r R,S,D,T -x ${name}`;

/** Writes until the filesystem is full. */
export const fill = (path: string): string => `cat /dev/zero >>${path} || true`;

export const setting = ({ conf }: Service, key: string, value: string | number): string =>
  `sed -i 's/^${key} = .*/${key} = ${value}/' ${conf}`;
