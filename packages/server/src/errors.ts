import { type ErrorCode, type FieldProblem, isEvolverError, messageOf, type Reason } from "@evolver/core";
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
  // Not 429, which Alertmanager does not retry.
  queue_full: 503,
  store_busy: 503,
  store_unavailable: 503,
} as const;

export type FailureCode = keyof typeof STATUSES | ErrorCode;

/** An error whose code only a server has, such as `unauthorized`. Any other is an `EvolverError`. */
export class ServerError extends Error {
  readonly code: FailureCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: FailureCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export const shuttingDown = (): ServerError => new ServerError("draining", "The server is shutting down.");

export const noModel = (): ServerError =>
  new ServerError("unsupported", "This server has no agent. Start it with a model and a host.");

type ClientError = { code: FailureCode; message: string; reasonCodes?: Reason[]; fields?: FieldProblem[] };

/** What a client is told. An unexpected error is logged, and the client gets a general message. */
export function toClientError(error: unknown, warn: Settings["warn"]): ClientError {
  // A store's message may hold its paths and addresses, so only the log gets it.
  if (isEvolverError(error, "store_unavailable")) {
    warn("store_unavailable", error.message);
    return { code: error.code, message: "The store does not answer. The server's log says why." };
  }
  if (error instanceof ServerError && error.cause) warn(error.code, messageOf(error.cause));
  if (error instanceof ServerError) return { code: error.code, message: error.message };
  if (isEvolverError(error))
    return { code: error.code, message: error.message, reasonCodes: error.reasonCodes, fields: error.fields };
  warn("request_failed", `A request failed: ${messageOf(error)}`);
  return { code: "internal", message: "The request failed. The server's log says why." };
}

export function statusOf(code: FailureCode): (typeof STATUSES)[keyof typeof STATUSES] {
  return STATUSES[code as keyof typeof STATUSES] ?? 500;
}
