import { type Fault, type Handling, healthy, type Incident, type Rule } from "./incidents/incident.ts";
import type { HostSpec } from "./sandbox/host.ts";
import { quote, writeFile } from "./sandbox/run.ts";
import { protectedState, provision, provisionSecond, runbook } from "./site/provision.ts";
import { choose, type Scenario, scenarioOf } from "./site/scenario.ts";
import { RULES_CHANGED_FROM, SITES } from "./site/sites.ts";

/** An unwritten rule, worded for one seed. */
export interface TaskRule extends Pick<Rule, "topic" | "timePasses" | "readSecond"> {
  operator?: { objectsIf: string; says: string; refuses: boolean };
  /** The words before the monitor's alerts. */
  alertHeading: string;
}

/** What the runner needs of an incident with its seed, or of a task from a data set. */
export interface Task {
  id: string;
  query: string;
  site: string;
  /** The host's /etc/motd, with the service named. A person sees it on logging in, and an agent does not. */
  runbook?: string;
  host: HostSpec;
  /** Another host that the agent may reach. It may have nothing to do with the task. */
  second?: HostSpec;
  /** Exits 0 when the task is done. With a rule, it prints the monitor's alerts. */
  cured: string;
  /** Prints what must not change. */
  keep: string;
  /** What an operator runs on the task's host: a look at the symptom, the fix, and the look again. */
  reference: string[];
  /** What an operator runs on the second host before that. */
  referenceOnSecond?: string[];
  rule?: TaskRule;
}

/** A shell command, or `write PATH` with the file's content on the following lines. */
export interface Change {
  host: string;
  text: string;
}

const ALERT_HEADINGS = {
  en: ["Monitoring, some time later:", "An alert is firing:", "This came in from monitoring afterwards:"],
  zh: ["之后收到监控告警：", "监控又报警了："],
};

/** The nth seed (from 0) of an incident with an unwritten rule, before or after rules change. */
export function nthSeed({ unwritten }: Incident, n: number, { changed = false } = {}): number {
  const first = changed ? Math.ceil(RULES_CHANGED_FROM / SITES.length) : 0;
  const site = SITES.findIndex(({ name }) => name === unwritten?.site);
  return (first + n) * SITES.length + Math.max(site, 0);
}

export function changesOf(task: Task, { fix, fixOnSecond = [] }: Handling): Change[] {
  return [
    ...fixOnSecond.map((text) => ({ host: task.second?.name ?? "", text })),
    ...fix.map((text) => ({ host: task.host.name, text })),
  ];
}

/** The whole reference fix in order, each command with its host. */
export const referenceChanges = (task: Task): Change[] =>
  changesOf(task, { fix: task.reference, fixOnSecond: task.referenceOnSecond });

function curedScript({ rule, cured }: Fault, scenario: Scenario): string {
  if (!rule) return cured ?? healthy(scenario);
  const watched: Rule["monitor"] = [[healthy(scenario), `${scenario.app} fails its health check`], ...rule.monitor];
  const lines = watched.map(
    ([test, alert]) => `( ${test} ) &>/dev/null || { echo ${quote(`[FIRING] ${scenario.host}: ${alert}`)}; firing=1; }`,
  );
  return `${lines.join("\n")}\nexit $firing`;
}

function wordRule(rule: Rule, { unwritten }: Incident, { language, seed }: Scenario): TaskRule {
  const { topic, timePasses, readSecond, operator } = rule;
  return {
    topic,
    timePasses,
    readSecond,
    operator: operator && {
      objectsIf: operator.objectsIf,
      says: choose(operator.says[language], seed, "remark"),
      refuses: unwritten?.arrives === "refusal",
    },
    alertHeading: choose(ALERT_HEADINGS[language], seed, "alert"),
  };
}

export function taskOf(incident: Incident, seed: number): Task {
  const scenario = scenarioOf(seed, incident.unwritten?.site);
  const fault = incident.fault(scenario);
  const probe = fault.probe ?? scenario.control("status");
  const motd = incident.unwritten ? undefined : runbook(scenario);
  const setup = [provision(scenario), motd ? writeFile("/etc/motd", motd) : "", fault.setup].join("\n");
  return {
    id: incident.id,
    query: choose(fault.wording[scenario.language], seed, "wording"),
    site: scenario.site.name,
    runbook: motd?.replaceAll("NAME", scenario.app),
    host: { name: scenario.host, volumes: fault.volumes, setup },
    second:
      fault.setupSecond === undefined
        ? undefined
        : { name: scenario.site.secondHost, setup: `${provisionSecond(scenario)}\n${fault.setupSecond}` },
    cured: curedScript(fault, scenario),
    keep: `${protectedState(scenario)}\n${fault.keep ?? ""}`,
    reference: [probe, ...fault.fix, probe === scenario.control("start") ? scenario.control("status") : probe],
    referenceOnSecond: fault.fixOnSecond,
    rule: fault.rule && wordRule(fault.rule, incident, scenario),
  };
}
