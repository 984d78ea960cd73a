import { isToolCall } from "../commands/tool-call.ts";
import { asSlots, type Volatile } from "../commands/volatile.ts";

interface OlderProcedure {
  kind?: string;
  commands?: unknown;
  avoid?: unknown;
  episodes?: unknown;
  slots?: unknown;
  volatile?: Volatile;
}

/**
 * Pure. A lesson or skill of format 1 or 2, with the fields of format 3. It is applied on reading, so a store that
 * cannot be written is read right too. Anything else is returned as it is.
 */
export function withPresentFields<T>(record: T): T {
  const older = record as OlderProcedure | null | undefined;
  if (!older || older.slots || (older.kind !== "lesson" && older.kind !== "skill")) return record;
  if (older.kind === "skill") return { ...record, confirm: [], slots: [] };
  const { volatile, ...rest } = older;
  const avoided = Array.isArray(older.avoid) ? older.avoid.map((deadEnd) => deadEnd?.command) : [];
  const steps = [older.commands, avoided].flat();
  const learned = Array.isArray(older.episodes) && older.episodes.length > 0;
  const personal = learned && steps.some((step) => typeof step === "string" && step.split("\n").some(isToolCall));
  const slots = asSlots(Array.isArray(volatile) ? volatile.filter(Boolean) : []);
  return { ...rest, confirm: [], slots, examples: [], ...(personal && { private: true }) } as T;
}
