import { EvolverError } from "@evolver/core";

const MAX_PAGE = 1_000;

export interface Page<T> {
  items: T[];
  /** Pass it as `after` for the next page. Absent on the last. */
  next?: string;
}

export interface PageQuery {
  after?: string;
  /** 50 by default. */
  limit?: number;
}

export function pageSize(limit: number | undefined): number {
  if (limit === undefined) return 50;
  if (Number.isInteger(limit) && limit >= 1 && limit <= MAX_PAGE) return limit;
  throw new EvolverError("invalid_input", `"limit" must be a whole number from 1 to ${MAX_PAGE}.`);
}

export const badCursor = (): EvolverError =>
  new EvolverError("invalid_input", '"after" must be the "next" of an earlier page.');
