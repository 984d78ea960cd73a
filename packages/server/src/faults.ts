import { type ErrorCode, isEvolverError, messageOf } from "@evolver/core";
import type { Settings } from "./options.ts";

const STATUSES = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  store_too_new: 409,
  unsupported: 409,
  limit_exceeded: 413,
  rate_limited: 429,
  internal: 500,
  aborted: 503,
  draining: 503,
  erasure_unfinished: 503,
  store_busy: 503,
  store_unavailable: 503,
} as const;

type Code = keyof typeof STATUSES | ErrorCode;

/** A refusal that only a server has. Everything else is an `EvolverError`. */
export class Refusal extends Error {
  readonly code: Code;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: Code, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export const draining = (): Refusal => new Refusal("draining", "The server is shutting down.");

/** What a client is told. An error that nobody worded for one goes to the log alone. */
export function explain(error: unknown, warn: Settings["warn"]): { code: Code; message: string } {
  // A store's own words name its paths and addresses.
  if (isEvolverError(error, "store_unavailable")) {
    warn("store_unavailable", error.message);
    return { code: error.code, message: "The store does not answer. The server's log says why." };
  }
  if (error instanceof Refusal && error.cause) warn(error.code, messageOf(error.cause));
  if (error instanceof Refusal || isEvolverError(error)) return { code: error.code, message: error.message };
  warn("request_failed", `A request failed: ${messageOf(error)}`);
  return { code: "internal", message: "The request failed. The server's log says why." };
}

export function statusOf(code: Code): (typeof STATUSES)[keyof typeof STATUSES] {
  return STATUSES[code as keyof typeof STATUSES] ?? 500;
}
