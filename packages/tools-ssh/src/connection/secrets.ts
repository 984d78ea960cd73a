import { REDACTED } from "@evolver/core";
import escapeStringRegexp from "escape-string-regexp";

/** The passwords and passphrases of one `Ssh`: kept for reconnecting, and hidden from output. */
export class Secrets {
  /** Answers that worked, by what they were for. */
  readonly accepted = new Map<string, string>();
  #known: string[] = [];

  add(secret: string | undefined): void {
    if (!secret || this.#known.includes(secret)) return;
    // A shell that prints a function shows the quoted form.
    const forms = new Set([...this.#known, secret, secret.replaceAll("'", "'\\''")]);
    this.#known = [...forms].sort((a, b) => b.length - a.length);
  }

  hide(text: string): string {
    if (this.#known.length === 0) return text;
    const pattern = [REDACTED, ...this.#known].map((secret) => escapeStringRegexp(secret));
    return text.replace(new RegExp(pattern.join("|"), "g"), REDACTED);
  }
}
