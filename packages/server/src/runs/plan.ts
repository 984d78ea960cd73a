import { isSecretSlot, mapStrings, type PlanRequest } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { digest } from "@evolver/memory";
import type { Plan } from "../contract/apply.ts";
import type { ServerAgent } from "../options.ts";

/** Stands in for a secret while the commands are written. Digits fit every place that a slot can have. */
const standIn = (at: number): string => `7350918264${at}7350918264`;

/**
 * What applying a lesson would run on a host, which has its own labels besides the request's. It changes nothing. A
 * secret's value is checked, and then shown as its slot.
 */
export async function planFor(evolver: Evolver, agent: ServerAgent | undefined, given: PlanRequest): Promise<Plan> {
  const request = { ...given, labels: { ...agent?.labels?.([given.host]), ...given.labels } };
  const plan = await evolver.planLesson(request);
  if (plan.status !== "ready") return plan;
  // The slots' examples grow with each run, and change nothing of what would run.
  const ready = { ...plan, digest: digest(JSON.stringify({ ...plan, slots: [], presets: [] })) };
  const secrets = Object.keys(given.values ?? {}).filter(isSecretSlot);
  if (secrets.length === 0) return ready;
  const values = { ...given.values, ...Object.fromEntries(secrets.map((name, at) => [name, standIn(at)])) };
  const hidden = await evolver.planLesson({ ...request, values });
  if (hidden.status !== "ready") return hidden;
  const withSlots = (text: string): string =>
    secrets.reduce((shown, name, at) => shown.replaceAll(standIn(at), `{{${name}}}`), text);
  return { ...mapStrings(hidden, withSlots), digest: ready.digest };
}
