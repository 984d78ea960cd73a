import type { FieldProblem } from "./field-problems.ts";
import type { Reason } from "./reason.ts";

/** Later versions may add codes. */
export type ErrorCode =
  | "invalid_input"
  | "invalid_config"
  | "limit_exceeded"
  | "not_found"
  | "conflict"
  | "aborted"
  | "store_unavailable"
  | "store_busy"
  | "store_corrupt"
  | "store_too_new"
  | "model_auth"
  | "model_unavailable"
  | "model_rate_limited"
  | "model_timeout"
  | "model_context_overflow"
  | "model_bad_request"
  | "model_bad_reply"
  | "embedder_unavailable"
  | "host_unreachable"
  | "host_key_refused"
  | "host_auth"
  | "unsupported";

/** Every fault that Evolver throws. The code is stable; the message says what to do. */
export class EvolverError extends Error {
  override readonly name = "EvolverError";
  readonly code: ErrorCode;
  /** The message with its own code and values, for the few errors that have them. */
  declare readonly reasonCodes?: Reason[];
  /** For invalid input, the first fields at fault. */
  declare readonly fields?: FieldProblem[];

  constructor(code: ErrorCode, message: string | Reason, options?: { cause?: unknown; fields?: FieldProblem[] }) {
    super(typeof message === "string" ? message : message.text, options);
    this.code = code;
    if (typeof message !== "string") this.reasonCodes = [message];
    if (options?.fields) this.fields = options.fields;
  }
}

/** An `invalid_input` that one field is at fault for. */
export function fieldError(field: string, code: string, message: string): EvolverError {
  return new EvolverError("invalid_input", message, { fields: [{ field, code, message }] });
}

/** Unlike `instanceof`, this holds for an error from another copy of this package. */
export function isEvolverError(error: unknown, code?: ErrorCode): error is EvolverError {
  if (!(error instanceof Error) || error.name !== "EvolverError") return false;
  return code === undefined || (error as EvolverError).code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
