import { writeFile } from "../sandbox/run.ts";
import { program } from "./provision.ts";
import type { Scenario } from "./scenario.ts";

export const LBCTL = "/opt/edge/bin/lbctl";
export const CLAIM = "/opt/capacity/bin/claim";
export const CLAIMS = "/var/lib/capacity/claims";

/**
 * Starts the service among its site's own tools. Every incident with an unwritten rule has them, needed or not, so that
 * their presence is no hint.
 */
export function inService({ site, app, control }: Scenario): string {
  const tools: Record<string, string> = {
    harbor: `${writeFile(LBCTL, program("lbctl.sh"), "755")}
      ${writeFile(`/var/lib/edge/${app}`, "drained\n")}
      ${writeFile("/var/log/edge/error.log", "")}
      ${LBCTL} enable ${app}`,
    summit: `${writeFile(CLAIM, program("claim.sh"), "755")}
      ${writeFile(CLAIMS, `ledger-sync\nsshd\n${app}\n`)}`,
  };
  return `${control("start")}\n${tools[site.name] ?? "true"}`;
}
