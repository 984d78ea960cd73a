import { createHash } from "node:crypto";
import { EvolverError } from "@evolver/core";

const MAX_SCOPE = 80;

/** 64 bits of SHA-256 over the parts, in hex. */
export function digest(...parts: (string | undefined)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** What all of a scope's keys start with. No scope's prefix starts another's. */
export function scopePrefix(scope: string): string {
  if (scope.trim() === "" || scope.length > MAX_SCOPE || !scope.isWellFormed()) {
    throw new EvolverError("invalid_config", `A scope is a name of 1 to ${MAX_SCOPE} characters.`);
  }
  return `s/${encodeURIComponent(scope)}/`;
}

/** A tag for any text: tags are ASCII, and names are not. */
export function tagFor(name: string, value: string): string {
  return `${name}:${/^[\w.-]{1,40}$/.test(value) ? value : `#${digest(value)}`}`;
}
