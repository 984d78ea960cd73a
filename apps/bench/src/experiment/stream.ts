import { incidentNamed } from "../gym/incidents/catalogue.ts";
import type { Incident } from "../gym/incidents/incident.ts";
import { choose } from "../gym/site/scenario.ts";
import { CHANGED_FROM, SITES } from "../gym/site/sites.ts";
import { nthSeed, type Task, taskOf } from "../gym/task.ts";
import type { Settings } from "./settings.ts";

/** How a task relates to the earlier tasks of the stream. */
export const MEETINGS = ["first", "second", "later", "look-alike", "carried over", "changed", "after change"] as const;
export type Meeting = (typeof MEETINGS)[number];

export interface StreamEntry {
  task: Task;
  round: number;
  seed?: number;
  meeting: Meeting;
  heldOut: boolean;
}

/** Tasks at different sites, so that none bears on another. A memory learns from them when all are done. */
export type Batch = StreamEntry[];

type Plan = Pick<Settings, "tasks" | "sites" | "rounds" | "changedRounds" | "seed" | "taughtBy">;

const PLACES = Array.from({ length: 1_000 }, (_, place) => place);

function shuffled<T extends { id: string }>(items: T[], seed: number): T[] {
  return items.toSorted((a, b) => choose(PLACES, seed, a.id) - choose(PLACES, seed, b.id));
}

function inBatches(entries: StreamEntry[]): Batch[] {
  const batches: Batch[] = [];
  for (const entry of entries) {
    const free = batches.find((batch) => batch.every(({ task }) => task.site !== entry.task.site));
    if (free) free.push(entry);
    else batches.push([entry]);
  }
  return batches;
}

/**
 * Each round has every incident once, always at the same site and with a new seed. One that depends on another (a
 * look-alike, or one to which a rule carries over) comes only once, since after that a memory would know it. It comes
 * at the other's site, after the last round before anything changes.
 */
export function incidentStream(plan: Plan): Batch[] {
  const incidents = plan.tasks.map(incidentNamed);
  const baseOf = ({ looksLike, unwritten }: Incident): Incident | undefined =>
    incidents.find(({ id }) => id === (looksLike ?? unwritten?.carriesFrom));
  const regular = incidents.filter((incident) => !baseOf(incident));

  let drawn = plan.seed * 300;
  function nextSeed(incident: Incident, changed: boolean): number {
    if (incident.unwritten) return nthSeed(incident, drawn++, { changed });
    const site = regular.indexOf(baseOf(incident) ?? incident) % plan.sites;
    return (changed ? CHANGED_FROM : 0) + drawn++ * SITES.length + site;
  }
  function meet(group: Incident[], round: number, meetingOf: (incident: Incident) => Meeting): Batch[] {
    const entries = shuffled(group, drawn).map((incident): StreamEntry => {
      const seed = nextSeed(incident, round > plan.rounds);
      const heldOut = incident.heldOut ?? false;
      return { task: taskOf(incident, seed), round, seed, meeting: meetingOf(incident), heldOut };
    });
    return inBatches(entries);
  }

  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  if (plan.taughtBy !== undefined) return upTo(plan.rounds).flatMap((round) => meet(regular, round, () => "later"));
  const changing = regular.filter(({ unwritten }) => !unwritten || unwritten.changes);
  return [
    ...upTo(plan.rounds).flatMap((round) => meet(regular, round, () => MEETINGS[Math.min(round - 1, 2)] as Meeting)),
    ...meet(incidents.filter(baseOf), plan.rounds, ({ looksLike }) => (looksLike ? "look-alike" : "carried over")),
    ...upTo(plan.changedRounds).flatMap((round) =>
      meet(changing, plan.rounds + round, () => (round === 1 ? "changed" : "after change")),
    ),
  ];
}

/** A data set's tasks have no seeds, so each is met once, and the rounds only divide the curve. */
export function dataSetStream(tasks: Task[], { rounds, seed }: Plan): Batch[] {
  return shuffled(tasks, seed).map((task, index) => [
    { task, round: Math.floor((index * rounds) / tasks.length) + 1, meeting: "first", heldOut: false },
  ]);
}
