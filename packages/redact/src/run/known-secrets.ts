import { REDACTED } from "@evolver/core";
import { encodedForms } from "../redact.ts";
import { replaceSpans, type Span } from "../replace.ts";
import { COMMON_NAMES, NAME_CONTEXTS, NAME_LIKE } from "./names.ts";

/** A shorter value would be found in innocent places. Values are indexed by this many first characters. */
const SHORTEST = 6;
/** A longer value is looked for in pieces, which bounds the work at each place in a text. */
const PIECE = 128;
/** Such a value may be part of an innocent word or number, so it is hidden only where it stands alone. */
const PLAIN = /^(?:[A-Z]?[a-z_-]+|\d+)$/;

/**
 * The secrets that one run has met, so that each is hidden also where nothing labels it. There is no limit to their
 * number. A value is left out if it is under six characters, or is a plain word that also names something.
 */
export class KnownSecrets {
  readonly #values = new Set<string>();
  /** The lengths of the values, by their first characters. */
  readonly #lengths = new Map<string, Set<number>>();
  readonly #names = new Set<string>();
  #longestPhrase = 0;

  get isEmpty(): boolean {
    return this.#values.size === 0;
  }

  /** The length of the longest value with a space or Chinese in it. A stream must look this far ahead. */
  get longestPhrase(): number {
    return this.#longestPhrase;
  }

  /** From now on it is hidden, also when quoted for a shell, a URL or JSON, or put into or taken out of base64. */
  add(secret: string): void {
    for (const line of secret.split(/\r?\n/)) {
      const value = line.trim();
      if (value.length < SHORTEST || value.includes(REDACTED) || value.startsWith("-----")) continue;
      if (COMMON_NAMES.has(value.toLowerCase())) continue;
      const quoted = [value.replaceAll("'", "'\\''"), value.replaceAll("'\\''", "'")];
      const encoded = [value, `${value}\n`].map((text) => Buffer.from(text).toString("base64"));
      for (const form of new Set([...encodedForms(value), ...quoted, ...encoded, ...decodings(value)]))
        this.#index(form);
    }
  }

  /** Marks a word as the name of a host or an account. It stays visible even if a weak password equals it. */
  addName(name: string): void {
    if (name.length >= SHORTEST && NAME_LIKE.test(name)) this.#names.add(name);
  }

  /** Marks the words that the text uses as names. */
  addNamesIn(text: string): void {
    for (const [, name = ""] of text.matchAll(NAME_CONTEXTS)) this.addName(name);
  }

  hide(text: string): string {
    if (this.isEmpty) return text;
    const spans: Span[] = [];
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      for (const length of this.#lengths.get(text.slice(start, start + SHORTEST)) ?? []) {
        const last = spans.at(-1);
        const end = start + length;
        if (end > text.length || (last && end <= last[1]) || !this.#isSecretAt(text, start, end)) continue;
        if (last && start <= last[1]) last[1] = end;
        else spans.push([start, end]);
      }
    }
    return replaceSpans(text, spans);
  }

  #isSecretAt(text: string, start: number, end: number): boolean {
    const value = text.slice(start, end);
    if (!this.#values.has(value) || this.#names.has(value)) return false;
    if (value.length === PIECE || !PLAIN.test(value)) return true;
    const before = text.slice(Math.max(0, start - 3), start);
    // In `-pX` and `\nX`, the letter in front is no part of the word.
    return !/[a-z\d]/i.test(text.charAt(end)) && (!/[a-z\d]$/i.test(before) || /(?:\s-|\\)[a-z]$/i.test(before));
  }

  #index(value: string): void {
    if (value.length < SHORTEST || COMMON_NAMES.has(value.toLowerCase())) return;
    if (/[^!-~]/.test(value)) this.#longestPhrase = Math.max(this.#longestPhrase, Math.min(value.length, PIECE));
    for (let at = 0; at < value.length; at += PIECE) {
      const start = Math.max(0, Math.min(at, value.length - PIECE));
      const piece = value.slice(start, start + PIECE);
      const prefix = piece.slice(0, SHORTEST);
      this.#values.add(piece);
      this.#lengths.set(prefix, (this.#lengths.get(prefix) ?? new Set<number>()).add(piece.length));
    }
  }
}

/** What a value says if it is base64, as in a Kubernetes secret, or was found in a URL. */
function decodings(value: string): string[] {
  const fromUrl = value.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const fromBase64 = /^[A-Za-z\d+/]+={0,2}$/.test(value)
    ? Buffer.from(value, "base64").toString("latin1").trimEnd()
    : "";
  return /^[ -~]+$/.test(fromBase64) ? [fromUrl, fromBase64] : [fromUrl];
}
