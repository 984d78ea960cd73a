import { REDACTED } from "@evolver/core";
import { looksGenerated, looksLikePassword } from "../patterns/values.ts";
import { outputKindsOfCommand } from "./command.ts";
import { layoutOfFile, type SecretLayout } from "./files.ts";
import {
  ACCOUNT_FIELDS,
  ERROR,
  FIELD,
  HEADING,
  PUBLIC_BLOCK,
  PUBLIC_FIELD,
  SENTENCE,
  STRUCTURE_LINE,
} from "./lines.ts";

const MIXED_NOTE = "[Hidden, since one of these commands prints a secret. Run the others apart to see their output.]";

/** Describes output that holds a secret. With no layout that is uncertain, so only password-like words are hidden. */
export interface SecretOutput {
  layout?: SecretLayout;
  /** It has several sources, whose lines cannot be told apart. */
  mixed: boolean;
}

export function secretOutputOfCommand(command: string): SecretOutput | undefined {
  const kinds = outputKindsOfCommand(command);
  const [layout, ...others] = new Set(
    kinds.filter((kind) => kind === "bare" || kind === "named" || kind === "accounts"),
  );
  if (!layout) return kinds.some((kind) => kind !== "other") ? { mixed: true } : undefined;
  return { layout: others.length > 0 ? "bare" : layout, mixed: kinds.length > 1 };
}

export function secretOutputOfFile(path: string): SecretOutput | undefined {
  const layout = layoutOfFile(path);
  return layout && { layout, mixed: false };
}

/** The text with its secrets hidden line by line, and those of them that are worth looking for elsewhere. */
export function hideOutput(
  text: string,
  { layout, mixed }: SecretOutput,
  ok: boolean,
): { text: string; secrets: string[] } {
  if (!layout) {
    const candidates = text.replace(PUBLIC_BLOCK, "").split(/[\s"',|]+/);
    return { text, secrets: candidates.filter(looksLikePassword) };
  }
  const hidden: string[] = [];
  const lines = text.replace(/[^\r\n]+/g, (line) => {
    if (ERROR.test(line) || STRUCTURE_LINE.test(line) || (!ok && !mixed && SENTENCE.test(line))) return line;
    const [start, end] = secretIn(line, layout) ?? [0, 0];
    if (start === end || line.slice(start, end).trim() === REDACTED) return line;
    hidden.push(line.slice(start, end).trim());
    return line.slice(0, start) + REDACTED + line.slice(end);
  });
  // Among several lines, a plain word may be a heading or another command's output. Hiding it everywhere would do harm.
  const certain = !mixed && (layout === "accounts" || (layout === "bare" && hidden.length === 1));
  const words = hidden.flatMap((value) => value.split(/[\s"',]+/)).filter(looksGenerated);
  const explained = mixed && layout !== "accounts" && hidden.length > 1;
  return {
    text: explained ? `${lines.trimEnd()}\n${MIXED_NOTE}` : lines,
    secrets: certain
      ? hidden.map((value) => value.replace(/^2\) "(.*)"$/, "$1")).concat(words)
      : hidden.filter(mixesLettersAndDigits).concat(words),
  };
}

/** Looks like a weak password. Twelve hexadecimal digits do not count, since that is a container's id. */
function mixesLettersAndDigits(value: string): boolean {
  return /^(?=.*\d)(?=.*[a-z])[a-z\d]{8,64}$/i.test(value) && !/^[\da-f]{12}$/.test(value);
}

function secretIn(line: string, layout: SecretLayout): [start: number, end: number] | undefined {
  if (layout === "accounts") {
    if (line.startsWith("#") && !line.includes(":")) return undefined;
    const field = ACCOUNT_FIELDS.find((shape) => shape.test(line));
    if (field) return field.exec(line)?.indices?.groups?.secret;
    return /\s/.test(line.trim()) ? undefined : [0, line.length];
  }
  if (layout === "named") {
    if (HEADING.test(line)) return undefined;
    const { label, name = "", secret = "" } = FIELD.exec(line)?.groups ?? {};
    if (PUBLIC_FIELD.test(name)) return undefined;
    const closing = label?.endsWith('"') ? (/",?$/.exec(secret)?.[0] ?? "") : "";
    if (label) return [label.length, line.length - closing.length];
  }
  return [line.length - line.trimStart().length, line.length];
}
