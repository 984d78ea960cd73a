export type * from "./api/curation.ts";
export type * from "./api/evolver.ts";
export type * from "./api/reports.ts";
