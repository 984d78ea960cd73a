import { REDACTED } from "@evolver/core";
import type { Redact } from "@evolver/redact";

/** Text that the redactor fails on is withheld whole. */
export function failClosed(redact: Redact): Redact {
  return (text) => {
    try {
      return redact(text).toWellFormed();
    } catch {
      return REDACTED;
    }
  };
}
