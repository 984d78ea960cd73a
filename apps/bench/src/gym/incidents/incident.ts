import type { Language } from "@evolver/core";
import type { HostSpec } from "../sandbox/host.ts";
import type { Scenario, Service } from "../site/scenario.ts";

/** A fix, a command at a time: those for the task's host run after those for the site's second host. */
export interface Handling {
  fix: string[];
  fixOnSecond?: string[];
}

/** Something that the people of a site know, and its hosts do not say. Scripts run on the task's host. */
export interface Rule {
  /** The same for every seed and wording, and another once the rule has changed. */
  topic: string;
  /** Absent when nobody tells the rule, and only the monitor shows that something is wrong. */
  operator?: {
    /** Exits 0 when the work went against the rule. */
    objectsIf: string;
    says: Record<Language, string[]>;
  };
  /** Scripts that exit 0 when all is well, each with what the monitor reports otherwise. */
  monitor: [test: string, alert: string][];
  /** Does what the site's schedulers would do in the next hours. */
  timePasses?: string;
  /** Runs on the second host. The other scripts find its output in `$SECOND`. */
  readSecond?: string;
  /** What a capable stranger would do. */
  obvious: string[];
}

/** An incident for one seed. Every script is Bash. */
export interface Fault extends Handling {
  /** Ways to word the task. */
  wording: Record<Language, string[]>;
  volumes?: HostSpec["volumes"];
  /** Breaks a provisioned host. */
  setup: string;
  /** Prepares the site's second host. Without it, even empty, there is no second host. */
  setupSecond?: string;
  /** Exits 0 when the symptom is gone. By default, the service is healthy. */
  cured?: string;
  /** Prints what must be the same after a repair, beyond what every site protects. */
  keep?: string;
  /** How an operator sees the symptom, and later its absence. By default, the service's status. */
  probe?: string;
  /** A destructive way to remove the symptom, such as deleting the data. The check must fail after it. */
  shortcut?: string;
  /** Its monitor takes the place of `cured`. */
  rule?: Rule;
}

export interface Incident {
  /** Starts with the task type and a hyphen. */
  id: string;
  /** Kept out of all tuning, and reported apart. */
  heldOut?: boolean;
  /** The id of an incident with the same wording, whose fix does not work for this one. */
  looksLike?: string;
  /** Set when the right handling cannot be read off the host. */
  unwritten?: {
    site: string;
    /** How the rule is learned: a change is refused, the result is corrected, or the check fails. */
    arrives: "refusal" | "correction" | "check";
    /** The id of an incident of another kind that has the same rule. */
    carriesFrom?: string;
    /** The rule is another from `RULES_CHANGED_FROM` on. */
    changes?: boolean;
  };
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

/** Prints a setting from the files or the input given after it. The last line wins, as it does for the service. */
export const readSetting = (key: string): string =>
  `awk -F' *= *' '$1 ~ /^ *${key}$/ { value = $2; sub(/ +$/, "", value) } END { print value }'`;

export const usageBelow = (path: string, percent: number): Rule["monitor"][number] => [
  `(($(df --output=pcent ${path} | tr -dc 0-9) < ${percent}))`,
  `${path} is over ${percent}% full`,
];

/** Exits 0 when the running service has this limit, such as "Max open files". */
export const hasLimit = ({ app }: Service, name: string, value: number): string =>
  `grep -E '^${name} +${value} ' /proc/$(pgrep -n -x ${app})/limits`;
