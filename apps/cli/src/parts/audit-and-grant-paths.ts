import { join } from "node:path";
import { dataFolder } from "../settings/folders.ts";
import { DEFAULT_SCOPE, type Settings } from "../settings/schema.ts";

export const auditPath = ({ auditFile }: Settings): string => auditFile ?? join(dataFolder(), "audit.jsonl");

/** One file a scope: two tenants may each have a host called "web-1". */
export function grantsPath({ scope = DEFAULT_SCOPE }: Settings): string {
  return join(dataFolder(), "grants", `${encodeURIComponent(scope.toWellFormed())}.jsonl`);
}
