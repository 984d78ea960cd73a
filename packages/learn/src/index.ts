export type * from "./api/curation.ts";
export type * from "./api/evolver.ts";
export type * from "./api/options.ts";
export type * from "./api/reports.ts";
export type * from "./api/stage.ts";
export { createEvolver } from "./create-evolver.ts";
export { fullStages, lightStages } from "./stages/presets.ts";
