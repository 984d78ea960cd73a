import { REDACTED } from "@evolver/core";
import { hideOutput, type SecretOutput, secretOutputOfFile } from "../output/hide.ts";
import { redact as builtIn, findSecrets, type Redact } from "../redact.ts";
import { type Call, FILE_TEXT, secretFileIn, secretOutputOfCall, wordListsIn } from "./calls.ts";
import { KnownSecrets } from "./known-secrets.ts";

/** Redacts the texts of one run. Each method also remembers the secrets that it finds, and hides those found before. */
export interface RunRedactor {
  /** Absent when redaction is off. */
  readonly secrets?: KnownSecrets;
  text(text: string): string;
  /** For streamed text that may end in mid-word. It remembers no secrets, since one may be incomplete. */
  partial(text: string): string;
  /** A copy of a JSON value, such as a call's arguments. `{"password": "x"}` is known for a secret by its key. */
  value<T>(value: T): T;
  /** Whether the call prints a secret, or may. Its output can then be shown only through `output`. */
  printsSecret(call: Call): boolean;
  output(call: Call, output: string, ok: boolean): string;
  /** A unified diff of one file. */
  diff(diff: string): string;
}

const OFF: RunRedactor = {
  text: (text) => text,
  partial: (text) => text,
  value: (value) => structuredClone(value),
  printsSecret: () => false,
  output: (_call, output) => output,
  diff: (diff) => diff,
};

/** `redact` finds secrets in one text, and `false` turns all redaction off. Redactors may share their `secrets`. */
export function createRunRedactor(
  redact: Redact | false = builtIn,
  secrets: KnownSecrets = new KnownSecrets(),
): RunRedactor {
  if (redact === false) return OFF;
  const secretKeys = new Map<string, boolean>();

  const text = (given: string): string => {
    const redacted = redact(given);
    secrets.addNamesIn(redacted);
    if (redacted !== given) for (const secret of removedFrom(given, redacted)) secrets.add(secret);
    // Known values go first, since a pattern may take only a part of one.
    const hidden = secrets.hide(given);
    return hidden === given ? redacted : redact(hidden);
  };

  const secretText = (given: string, source: SecretOutput, ok: boolean): string => {
    text(given);
    const hidden = hideOutput(given, source, ok);
    for (const secret of hidden.secrets) secrets.add(secret);
    return text(hidden.text);
  };

  const isSecretKey = (key: string): boolean => {
    const probe = `${key.slice(-80)}: x1y2z3`;
    if (!secretKeys.has(key)) secretKeys.set(key, key !== "command" && redact(probe) !== probe);
    return secretKeys.get(key) === true;
  };

  const walk = (item: unknown, key: string, file?: SecretOutput): unknown => {
    if (Array.isArray(item)) return item.map((each) => walk(each, key));
    if (typeof item === "object" && item !== null) {
      for (const line of wordListsIn(item)) text(line);
      const named = secretFileIn(item);
      const entries = Object.entries(item).filter(([, child]) => child !== undefined);
      return Object.fromEntries(entries.map(([name, child]) => [text(name), walk(child, name, named)]));
    }
    if (typeof item !== "string" || item === "") return item;
    if (file && FILE_TEXT.test(key)) return secretText(item, file, true);
    if (!isSecretKey(key)) return text(item);
    secrets.add(item);
    return REDACTED;
  };

  return {
    secrets,
    text,
    partial: (given) => redact(secrets.hide(given)),
    value: <T>(value: T): T => walk(value, "") as T,
    printsSecret: (call) => secretOutputOfCall(call) !== undefined,
    output(call, output, ok) {
      const source = secretOutputOfCall(call);
      return source ? secretText(output, source, ok) : text(output);
    },
    diff(diff) {
      const [header = "", path = ""] = /^\+\+\+ ([^\t\n]+).*\n/m.exec(diff) ?? [];
      const file = secretOutputOfFile(path);
      if (!file) return text(diff);
      const start = diff.indexOf(header) + header.length;
      const hunks = diff.slice(start).replace(/(?<=^[-+ ]).+/gm, (line) => secretText(line, file, true));
      return text(diff.slice(0, start) + hunks);
    },
  };
}

/** The secrets in a text: what the built-in patterns find, plus single words that a custom redactor replaced. */
function removedFrom(original: string, redacted: string): string[] {
  const found = findSecrets(original);
  const [first = "", ...kept] = redacted.split(REDACTED);
  if (!original.startsWith(first)) return found;
  let at = first.length;
  for (const [index, part] of kept.entries()) {
    const end = index === kept.length - 1 ? original.length - part.length : original.indexOf(part, at + 1);
    const value = original.slice(at, end);
    // Past anything but a single word, the two texts may no longer line up.
    if (end <= at || (part === "" && index < kept.length - 1) || /\s/.test(value)) break;
    found.push(value);
    at = end + part.length;
  }
  return found;
}
