import { EvolverError, isEvolverError, messageOf } from "@evolver/core";

const LOCK_NOT_AVAILABLE = "55P03";
/** A serialization failure and a deadlock. */
const ROLLED_BACK = ["40001", "40P01"];
const CORRUPT = ["XX001", "XX002"];

/** The server said that it undid the statement, and that trying again may work. */
export function wasRolledBack(error: unknown): boolean {
  return ROLLED_BACK.includes(codeOf(error));
}

export function isForbidden(error: unknown): boolean {
  return codeOf(error) === "42501";
}

/** Names a database without its password. */
export function describeDatabase(url: string): string {
  const parsed = URL.parse(url);
  return parsed && !parsed.pathname.includes("@") ? `Postgres at ${parsed.host}${parsed.pathname}` : "Postgres";
}

export function toStoreError(cause: unknown, name: string): EvolverError {
  if (isEvolverError(cause)) return cause;
  const code = codeOf(cause);
  const why = messageOf(cause) || code;
  if (code === LOCK_NOT_AVAILABLE || wasRolledBack(cause)) {
    const message = `Another session keeps the store locked in ${name}. Try again once it has finished.`;
    return new EvolverError("store_busy", message, { cause });
  }
  if (CORRUPT.includes(code)) {
    return new EvolverError("store_corrupt", `${name} is damaged: ${why}. Restore it from a backup.`, { cause });
  }
  const message = `Cannot use ${name}: ${why}. Check the URL, the role's rights and that the server is running.`;
  return new EvolverError("store_unavailable", message, { cause });
}

function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
