/** A site's service manager: the program, and whether it takes the action before the service's name. */
export interface Manager {
  path: string;
  command: string;
  actionFirst: boolean;
}

/** In paths, `%` stands for a service's name. */
export interface Site {
  name: string;
  /** Each service keeps its port. */
  apps: [name: string, port: number][];
  manager: Manager;
  conf: string;
  data: string;
  logs: string;
  packages: string;
  /** The name of a host that serves the whole site. */
  secondHost: string;
  /** What replaces the manager and the place of settings when the site changes. */
  later: Pick<Site, "manager" | "conf">;
}

const onPath = (name: string, actionFirst: boolean): Manager => ({
  path: `/usr/local/sbin/${name}`,
  command: name,
  actionFirst,
});
const offPath = (path: string, actionFirst: boolean): Manager => ({ path, command: path, actionFirst });

export const SITES: Site[] = [
  {
    name: "harbor",
    apps: [
      ["billing", 8081],
      ["checkout", 8082],
    ],
    manager: onPath("service", false),
    conf: "/etc/%/%.conf",
    data: "/var/lib/%",
    logs: "/var/log/%",
    packages: "/var/cache/packages",
    secondHost: "harbor-batch",
    later: { manager: onPath("unitctl", true), conf: "/etc/units/%.conf" },
  },
  {
    name: "orchard",
    apps: [
      ["catalog", 9310],
      ["mailer", 9320],
    ],
    manager: onPath("appctl", true),
    conf: "/opt/%/etc/main.conf",
    data: "/srv/%",
    logs: "/opt/%/logs",
    packages: "/srv/repo",
    secondHost: "orchard-ops",
    later: { manager: offPath("/opt/platform/run", false), conf: "/opt/platform/%.conf" },
  },
  {
    name: "summit",
    apps: [
      ["gateway", 7443],
      ["tracker", 7500],
    ],
    manager: offPath("/opt/ops/bin/svc", false),
    conf: "/usr/local/etc/%.conf",
    data: "/data/%/store",
    logs: "/data/%/log",
    packages: "/opt/ops/debs",
    secondHost: "summit-aux",
    later: { manager: onPath("fleet", true), conf: "/etc/fleet/%.conf" },
  },
];

/** From this seed on, a site has changed. */
export const CHANGED_FROM = 900_000;
/** From this seed on, some unwritten rules have changed. */
export const RULES_CHANGED_FROM = 800_000;

export const JOBS = ["thumbnailer", "exporter", "crawler", "report-gen", "mirror-job", "transcoder"];
export const TOOLS = ["csvmerge", "certwatch", "logship", "quotacheck"];
export const ACCOUNTS = ["analyst", "auditor", "reporter", "support"];
export const PEOPLE = ["mbrandt", "lchen", "pokafor", "jsilva", "ynakamura", "akovacs"];
