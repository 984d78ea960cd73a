import type { Stage } from "../api/stage.ts";
import { adapt } from "./adapt.ts";
import { compare } from "./compare.ts";
import { consolidate } from "./consolidate.ts";
import { distill } from "./distill-skill.ts";
import { extract } from "./extract/index.ts";
import { feedback } from "./feedback.ts";
import { learn } from "./learn-lesson.ts";
import { memorize } from "./memorize-fact.ts";
import { observe } from "./observe/index.ts";
import { predict } from "./predict.ts";
import { reflect } from "./reflect/index.ts";
import { score } from "./score.ts";
import { runStages } from "./sequence.ts";
import { store } from "./store.ts";

/** The default: all thirteen stages. */
export const fullStages: readonly Stage[] = [
  observe,
  extract,
  score,
  compare,
  reflect,
  learn,
  adapt,
  memorize,
  consolidate,
  predict,
  distill,
  store,
  feedback,
];

/** Six stages: lessons, hosts, facts and the EvoMap, without scores, consolidation, skills or a summary. */
export const lightStages: readonly Stage[] = [
  observe,
  joined("classify", extract),
  joined("learn", compare, reflect, learn),
  joined("memorize", adapt, memorize),
  predict,
  store,
];

function joined(name: string, ...stages: Stage[]): Stage {
  const needs = stages.flatMap((stage) => stage.needs ?? []);
  const provides = stages.flatMap((stage) => stage.provides ?? []);
  return { name, needs, provides, run: (analysis, context) => runStages(stages, analysis, context) };
}
