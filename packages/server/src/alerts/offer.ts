import { type Labels, mapStrings, REDACTED } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import type { Offer } from "../contract/alerts.ts";
import type { Plan } from "../contract/apply.ts";
import type { RunEvent } from "../contract/runs.ts";
import type { ServerAgent } from "../options.ts";
import { planFor } from "../runs/plan.ts";
import type { Alert } from "./alert.ts";
import { taskFor } from "./task.ts";

/** Values that would make a link's query longer are left for the operator to give. */
const MAX_QUERY = 1_300;

interface OfferParts {
  evolver: Evolver;
  agent: ServerAgent;
  redact(text: string): string;
}

/** The best lesson that the diagnosis was shown and that can now be applied on the alert's host. */
export async function offerLesson(
  events: RunEvent[],
  alert: Alert,
  { evolver, agent, redact }: OfferParts,
): Promise<Offer | undefined> {
  const { host } = alert;
  const { labels } = taskFor(alert, agent.labels?.([host]));
  const recalled = events.flatMap((event) => (event.type === "recall" ? event.items : []));
  for (const { id } of recalled.filter(({ kind }) => kind === "lesson")) {
    const unfilled = await planFor(evolver, agent, { id, host, labels });
    if (unfilled.status === "refused") continue;
    // The console must find the lesson applicable too, so the offer has the labels that it is bound to.
    const record = await evolver.memory.get(id);
    const place = { id, host, labels: (record?.kind === "lesson" && record.labels) || {} };
    const values = valuesFrom(alert, unfilled);
    const filled = await planFor(evolver, agent, { id, host, labels, values });
    const usable = filled.status === "ready" || filled.status === "needs-values";
    const fits = usable && queryOf({ ...place, values }).length <= MAX_QUERY;
    // Its fix would be for the value of earlier runs, and the alert names another.
    if (!fits && unfilled.presets.some(({ name }) => Object.hasOwn(values, name))) continue;
    const plan = fits ? filled : unfilled;
    return {
      ...place,
      ...mapStrings({ problem: plan.problem, fix: plan.status === "ready" ? plan.fix : undefined }, redact),
      missing: plan.status === "ready" ? [] : plan.missing.map(({ name }) => name),
      values: fits ? values : {},
    };
  }
  return undefined;
}

/** `consoleUrl` ends in "/". */
export function approveUrl(offer: Offer, consoleUrl: string): string {
  return `${consoleUrl}?${queryOf(offer)}#/apply/${encodeURIComponent(offer.id)}`;
}

function queryOf({ host, values, labels }: Pick<Offer, "host" | "values" | "labels">): string {
  return new URLSearchParams([["host", host], ...prefixed("set", values), ...prefixed("label", labels)]).toString();
}

function valuesFrom({ labels }: Alert, plan: Exclude<Plan, { status: "refused" }>): Labels {
  const slots = [...plan.slots, ...plan.presets].map(({ name }) => name);
  const usable = Object.entries(labels).filter(([name, value]) => slots.includes(name) && !value.includes(REDACTED));
  return Object.fromEntries(usable);
}

const prefixed = (prefix: string, values: Labels): [string, string][] =>
  Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, value]);
