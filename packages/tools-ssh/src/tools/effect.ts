import type { Assessment, ReasonCode } from "@evolver/core";
import type { Rating } from "@evolver/shell";

/**
 * The gate's reasons that say a command changes something. Its others are precautions: the program is unknown, runs
 * code, reaches another system or may reveal secrets.
 */
const CHANGES: ReadonlySet<string | undefined> = new Set<ReasonCode>([
  "effect_changes",
  "effect_writes",
  "effect_installs",
  "effect_starts",
  "effect_deletes",
  "effect_discards",
  "effect_uninstalls",
  "effect_upgrades",
  "effect_disrupts",
  "effect_kills",
  "effect_halts",
  "effect_configures",
  "effect_network",
  "effect_storage",
  "effect_access",
  "effect_schedules",
  "effect_recursive",
  "effect_destroys",
  "path_changed",
  "path_critical",
  "path_emptied",
  "path_device_written",
  "path_system",
  "path_unknown",
]);

/** undefined when the gate cannot tell. Learning would take a wrong `change` for a part of the fix. */
export function effectOf({ risk, reasonCodes = [] }: Rating): Assessment["effect"] {
  if (risk === "read") return "read";
  return reasonCodes.some(({ code }) => CHANGES.has(code)) ? "change" : undefined;
}
