import { incidentNamed } from "../gym/incidents/catalogue.ts";
import type { Incident } from "../gym/incidents/incident.ts";
import { choose } from "../gym/site/scenario.ts";
import { CHANGED_FROM, SITES } from "../gym/site/sites.ts";
import { type Task, taskOf } from "../gym/task.ts";
import type { Settings } from "./settings.ts";

/** How a task relates to the earlier tasks of the stream. */
export const MEETINGS = ["first", "recurring", "look-alike", "changed site"] as const;

export interface StreamEntry {
  task: Task;
  round: number;
  seed?: number;
  meeting: (typeof MEETINGS)[number];
  heldOut: boolean;
}

export interface Stream {
  /** Tasks whose reference fixes every memory learns before the stream begins. */
  primers: Task[];
  entries: StreamEntry[];
}

type Plan = Pick<Settings, "tasks" | "sites" | "rounds" | "changedRounds" | "seed" | "primed">;

const PLACES = Array.from({ length: 1_000 }, (_, place) => place);

function shuffled<T extends { id: string }>(items: T[], seed: number): T[] {
  return items.toSorted((a, b) => choose(PLACES, seed, a.id) - choose(PLACES, seed, b.id));
}

/**
 * Each round has every incident once, always at the same site and with a new seed. A look-alike (worded like another
 * incident, but with another fix) comes only once, since after that a memory would know it. It comes at the other
 * incident's site, in the last round before the sites change.
 */
export function incidentStream(plan: Plan): Stream {
  const incidents = plan.tasks.map(incidentNamed);
  const isLookAlike = ({ looksLike }: Incident): boolean => plan.tasks.includes(looksLike ?? "");
  const regular = incidents.filter((incident) => !isLookAlike(incident));
  let drawn = plan.seed * 2_000;
  const draw = (incident: Incident, changed: boolean): number => {
    const id = isLookAlike(incident) ? incident.looksLike : incident.id;
    const site = regular.findIndex((other) => other.id === id) % plan.sites;
    return (changed ? CHANGED_FROM : 0) + drawn++ * SITES.length + site;
  };

  const primers = regular.map((incident) => taskOf(incident, draw(incident, false)));
  const entries: StreamEntry[] = [];
  for (let round = 1; round <= plan.rounds + plan.changedRounds; round++) {
    const changed = round > plan.rounds;
    const usual = changed ? "changed site" : round > 1 || plan.primed ? "recurring" : "first";
    const lookAlikes = round === plan.rounds ? incidents.filter(isLookAlike) : [];
    for (const incident of [...shuffled(regular, drawn), ...lookAlikes]) {
      const seed = draw(incident, changed);
      const meeting = isLookAlike(incident) ? "look-alike" : usual;
      entries.push({ task: taskOf(incident, seed), round, seed, meeting, heldOut: incident.heldOut ?? false });
    }
  }
  return { primers: plan.primed ? primers : [], entries };
}

/** A data set's tasks have no seeds, so each is met once, and the rounds only divide the curve. */
export function dataSetStream(tasks: Task[], { rounds, seed }: Plan): Stream {
  const entries = shuffled(tasks, seed).map(
    (task, index): StreamEntry => ({
      task,
      round: Math.floor((index * rounds) / tasks.length) + 1,
      meeting: "first",
      heldOut: false,
    }),
  );
  return { primers: [], entries };
}
