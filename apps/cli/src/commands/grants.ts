import { fileGrants, isObsoleteGrant } from "@evolver/agent";
import { EvolverError } from "@evolver/core";
import { grantsPath } from "../parts/audit-and-grant-paths.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { table } from "../terminal/table.ts";
import { count, cyan } from "../terminal/text.ts";
import { riskLabel } from "../views/risk.ts";

export async function list({ settings, out }: Context): Promise<void> {
  const items = await fileGrants(grantsPath(settings)).list();
  const rows = items.map((grant) => {
    const { host, tool, risk, action, onlyReads } = grant;
    const note = onlyReads ? " (only reads)" : isObsoleteGrant(grant) ? " (no longer applies)" : "";
    return [cyan(host ?? (onlyReads && "every host")), tool, riskLabel(risk), action + note];
  });
  out.list(items, "No standing approvals.", () => table(["host", "tool", "up to", "action"], rows));
}

export async function revoke(
  { settings, out }: Context,
  action: string | undefined,
  { host }: { host?: string },
): Promise<void> {
  if (action === undefined && host === undefined) throw new UsageError("Name an action, a --host, or both.");
  const grants = fileGrants(grantsPath(settings));
  const revoked = (await grants.list()).filter(
    (grant) => grant.action === (action ?? grant.action) && grant.host === (host ?? grant.host),
  );
  if (revoked.length === 0) throw new EvolverError("not_found", 'No approval matches. "evolver grants" lists them.');
  for (const grant of revoked) await grants.revoke(grant);
  out.result({ revoked }, () => `Took back ${count(revoked.length, "approval")}.`);
}
