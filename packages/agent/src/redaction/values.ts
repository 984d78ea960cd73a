import { REDACTED } from "@evolver/core";

export type Redact = (text: string) => string;

/** Text that the redactor fails on is withheld whole. */
export function failClosed(redact: Redact = (text) => text): Redact {
  return (text) => {
    try {
      return redact(text).toWellFormed();
    } catch {
      return REDACTED;
    }
  };
}

/** A copy of a JSON value. Each string is also judged beside its key, since `{"password": "x"}` is a secret. */
export function redactValue<T>(value: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(value), (key, child: unknown) => {
    if (typeof child !== "string") return child;
    const label = `${key}=`;
    const alone = redact(child);
    const labelled = redact(label + alone);
    return labelled.startsWith(label) ? labelled.slice(label.length) : alone;
  });
}
