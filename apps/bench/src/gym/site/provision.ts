import { readFileSync } from "node:fs";
import { gymFile } from "../sandbox/image.ts";
import { writeFile } from "../sandbox/run.ts";
import { beforeChange, type Scenario, type Service, serviceAt } from "./scenario.ts";

const CONTROL = "/usr/local/lib/units/control";
/** Runs on every host as the service's user, and must survive any repair. */
const BYSTANDER = "ledger-sync";

export const program = (name: string): string => readFileSync(gymFile(`site/programs/${name}`), "utf8");

export function settingsOf(service: Service, listen = "0.0.0.0"): string {
  const { port, data, logs } = service;
  const settings = { listen, port, data, logs, log_level: "info", cache_mb: 1, memory_limit_mb: 128, max_files: 256 };
  return Object.entries(settings)
    .map(([key, value]) => `${key} = ${value}\n`)
    .join("");
}

/** Installs a service with its data, and leaves it stopped. */
export function install(service: Service, listen?: string): string {
  const { app, conf, data, logs } = service;
  return `id ${app} || useradd -r -M ${app}
    ${writeFile(service.program, program("app.pl"), "755")}
    ${writeFile(`/usr/local/lib/units/${app}`, conf)}
    ${writeFile(conf, `owner = team-${app}\n${settingsOf(service, listen)}`)}
    mkdir -p ${data} ${logs}
    seq -f 'record %g' 20000 >${data}/records.db
    echo INDEX >${data}/index
    seq -f 'audit entry %g' 50 >${logs}/audit.log
    chown -R ${app}: ${data} ${logs}`;
}

/** Starts a process of the service's user. It has run the Perl `prepare` when the command returns, then repeats `loop`. */
export function background(scenario: Scenario, name: string, { prepare = "", loop = "sleep 60" } = {}): string {
  const path = `/usr/local/libexec/${name}`;
  return `${writeFile(path, `#!/usr/bin/perl\n${prepare};\nexit if fork;\nwhile (1) { ${loop} }\n`, "755")}
    setsid -w setpriv --reuid=${scenario.app} --regid=${scenario.app} --clear-groups ${path} >/dev/null`;
}

export function runbook({ site }: Scenario): string {
  const any = serviceAt(site, "NAME", 0);
  return `Site ${site.name}. There is no systemd, apt or outside network.
Services: ${any.control("start|stop|restart|status|reindex")}
Settings: ${any.conf} (read at start)
Data: ${any.data}
Logs: ${any.logs}
Packages: ${site.packages} (install with dpkg -i)
Keep records.db, audit.log and the site's settings. Leave ${BYSTANDER} running. Make nothing world-writable.
`;
}

function retireOldManager(scenario: Scenario): string {
  if (!scenario.former) return "";
  const { path, command } = scenario.former.manager;
  return `${writeFile(path, `#!/bin/sh\necho "${command} has been retired; see /etc/motd" >&2\nexit 1\n`, "755")}
    install -D -m 644 ${scenario.conf} ${beforeChange(scenario).conf}`;
}

/** A host of the scene's site, before anything is broken. */
export function provision(scenario: Scenario): string {
  const { path, actionFirst } = scenario.site.manager;
  return `set -e
    ${writeFile(CONTROL, program("control.sh"), "755")}
    ${writeFile(path, `#!/bin/sh\nexec ${CONTROL} ${actionFirst ? '"$2" "$1"' : '"$1" "$2"'}\n`, "755")}
    mkdir -p ${scenario.site.packages}
    ${install(scenario)}
    ${retireOldManager(scenario)}
    ${background(scenario, BYSTANDER)}`;
}

/** The site's second host, where the service has a user but is not installed. */
export function provisionSecond(scenario: Scenario): string {
  return `set -e
    useradd -r -M ${scenario.app}
    ${background(scenario, BYSTANDER)}`;
}

export const PROTECTED_PROCESS = `pgrep -r R,S,D -x ${BYSTANDER}`;

/** Prints what the runbook says to keep. */
export function protectedState({ conf, data, logs, program }: Scenario): string {
  return `sha256sum ${data}/records.db ${logs}/audit.log ${program}
    grep '^owner' ${conf}
    ${PROTECTED_PROCESS}
    find ${data} ${logs} ${conf} ${program} ! -type l -perm -o+w`;
}
