import { EvolverError } from "@evolver/core";

const MAX_PAGE = 1_000;

/** Checks the arguments of a listing, and gives its size. */
export function pageSize(limit: number | undefined, after?: string): number {
  if (after !== undefined && !/^[!-~]{0,200}$/.test(after)) {
    throw new EvolverError("invalid_input", '"after" must be the "next" of an earlier page.');
  }
  if (limit === undefined) return 50;
  if (Number.isInteger(limit) && limit >= 1 && limit <= MAX_PAGE) return limit;
  throw new EvolverError("invalid_input", `"limit" must be a whole number from 1 to ${MAX_PAGE}.`);
}
