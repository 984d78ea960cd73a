import { ACTIVATION, SETTING, storedSteps } from "@evolver/memory/text";
import type { Trait } from "../api/reader.ts";

/** Actions that lay the ground for another, and fix nothing alone. */
const PREPARATION =
  /^(?:mkdir|cp|touch|tar|curl|wget|git clone|useradd|adduser|groupadd|addgroup)\b|\b(?:update|stop|install)$/;

/** Looks whose failure is news about the host, not a mistake. */
const PROBE =
  /^(?:systemctl|service|supervisorctl|curl|wget|ping|nc|test|\[|pgrep|pidof|which|command|type|nginx|apachectl|sshd|dig|nslookup|getent|id|lsof|fuser)\b|^\S*(?:status|check|health|verify|validate)|^\S+ (?:\S+ )?(?:--)?(?:status|check|health|test|verify|validate)(?: |$)/;

/** Output that blames the command itself. */
const MISUSE =
  /command not found|: not found$|invalid option|unrecognized (?:option|argument|command)|unknown (?:option|command|predicate|operation)|illegal option|^usage:|: (?:-c: )?line \d+: (?:syntax error|unexpected)/im;

/** Actions for which other flags on the same target make another change, not another try. */
const FLAGS_ARE_THE_CHANGE =
  /^(?:usermod|chage|passwd|setfacl|chattr|ip6?tables|firewall-cmd|tune2fs|docker|kubectl|git)\b/;

/** Probes whose failure after a start can only mean that it did not work. */
const HEALTH_PROBE = /^(?:curl|wget|systemctl (?:is-active|status))\b/;
/** Looks that give process ids. */
const LISTS_PROCESSES = /^(?:pgrep|pidof|ps|lsof|fuser|ss|netstat|top)\b/;
/** Commands that do and show nothing. */
const IDLE = /^(?:true|:|echo(?: ['"]?[a-z ]{0,12}['"]?)?)$/i;

export const isMisuse = (output: string): boolean => MISUSE.test(output);

/** The traits that show in the text of a call and of its output. */
export function traitsOf(command: string, action: string, output: string): Trait[] {
  const key = storedSteps.key(command);
  const tests: { [T in Trait]?: boolean } = {
    activates: ACTIVATION.test(action),
    prepares: PREPARATION.test(action),
    refreshes: /\bupdate$/.test(action),
    probe: PROBE.test(action) || PROBE.test(key.slice(0, 60)),
    "health-probe": HEALTH_PROBE.test(key),
    misused: isMisuse(output),
    "not-a-retry": />|<</.test(command) || FLAGS_ARE_THE_CHANGE.test(action),
    setting: SETTING.test(command),
    "sets-folder": /^cd [^;&|]+$/.test(command),
    "sets-variable": /^export [^;&|]+$/.test(command),
    "lists-processes": LISTS_PROCESSES.test(key),
    idle: IDLE.test(command),
  };
  return (Object.keys(tests) as Trait[]).filter((trait) => tests[trait]);
}
