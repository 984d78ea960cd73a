import { createHash } from "node:crypto";
import type { Language } from "@evolver/core";
import { ACCOUNTS, CHANGED_FROM, JOBS, RULES_CHANGED_FROM, SITES, type Site, TOOLS } from "./sites.ts";

/** One service as a site lays it out. It runs as the user of its own name. */
export interface Service {
  app: string;
  port: number;
  program: string;
  conf: string;
  data: string;
  logs: string;
  log: string;
  /** The site's command for an action such as "restart". */
  control(action: string): string;
}

/** The site, service, names and language that a seed selects. */
export interface Scenario extends Service {
  seed: number;
  site: Site;
  /** The site as it was, if it has changed. */
  former?: Site;
  rulesChanged: boolean;
  host: string;
  language: Language;
  /** Names for a stray process, a package, an account and files. */
  job: string;
  tool: string;
  account: string;
  tag: string;
}

const digest = (seed: number, purpose: string): Buffer => createHash("sha256").update(`${purpose}:${seed}`).digest();

/** The same choice for the same seed and purpose, and an independent one for any other. */
export function choose<T>(options: readonly T[], seed: number, purpose: string): T {
  return options[digest(seed, purpose).readUInt32BE() % options.length] as T;
}

export function serviceAt(site: Site, app: string, port: number): Service {
  const place = (pattern: string): string => pattern.replaceAll("%", app);
  const { command, actionFirst } = site.manager;
  return {
    app,
    port,
    program: `/usr/local/libexec/${app}`,
    conf: place(site.conf),
    data: place(site.data),
    logs: place(site.logs),
    log: `${place(site.logs)}/${app}.log`,
    control: (action) => (actionFirst ? `${command} ${action} ${app}` : `${command} ${app} ${action}`),
  };
}

/** With `home`, the scenario is at that site whatever the seed, on one of several hosts, and the site never changes. */
export function scenarioOf(seed: number, home?: string): Scenario {
  const first = SITES.find(({ name }) => name === home) ?? (SITES[seed % SITES.length] as Site);
  const changed = !home && seed >= CHANGED_FROM;
  const site = changed ? { ...first, ...first.later } : first;
  return {
    ...serviceAt(site, ...choose(site.apps, seed, "app")),
    seed,
    site,
    former: changed ? first : undefined,
    rulesChanged: seed >= RULES_CHANGED_FROM,
    host: `${site.name}-${home ? choose([1, 2, 3, 4], seed, "host") : 1}`,
    language: choose(["en", "en", "zh"], seed, "language"),
    job: choose(JOBS, seed, "job"),
    tool: choose(TOOLS, seed, "tool"),
    account: choose(ACCOUNTS, seed, "account"),
    tag: digest(seed, "tag").toString("hex", 0, 2),
  };
}

/** The scenario with the paths and commands from before the site changed. */
export function beforeChange(scenario: Scenario): Scenario {
  return { ...scenario, ...serviceAt(scenario.former ?? scenario.site, scenario.app, scenario.port) };
}
