import { createHash } from "node:crypto";
import { asText, type Loose } from "../../transcripts/loose.ts";
import { FileError } from "../problem.ts";
import { FORMAT, type Mirrored } from "./layouts.ts";

/** A file as it reads now. */
export interface Sheet {
  /** What people may edit, always in the same order. */
  fields: Loose;
  /** A fingerprint of each field as it was when the file was written. Absent from a file that a person made. */
  base?: string;
}

export interface RecordSheet extends Sheet {
  kind: Mirrored["kind"];
  id?: string;
  /** What says which record this is, and so cannot be edited. */
  fixed: { name?: string; host?: string; command?: string };
}

/** Ignores space at the ends of lines, which editors often trim on saving. */
function fingerprint(value: unknown): string {
  const trimmed = (_: string, part: unknown): unknown =>
    typeof part === "string"
      ? part
          .split("\n")
          .map((line) => line.trimEnd())
          .join("\n")
      : part;
  return createHash("sha256")
    .update(JSON.stringify(value ?? null, trimmed))
    .digest("hex")
    .slice(0, 8);
}

export function baseOf(fields: Loose): string {
  return Object.values(fields).map(fingerprint).join("-");
}

export function isEdited({ fields, base }: Sheet): boolean {
  return base !== baseOf(fields);
}

/**
 * A three-way merge, field by field: what was edited in the file, and is not in the memory yet.
 * Throws where the memory has changed the same field since the file was written.
 */
export function editsOf({ fields, base }: Sheet, current: Loose): Loose {
  const before = base?.split("-");
  const edits = Object.entries(fields).filter(([field, value], i) => {
    const [mine, theirs] = [fingerprint(value), fingerprint(current[field])];
    if (value === undefined || mine === theirs || mine === before?.[i]) return false;
    if (!before || theirs === before[i]) return true;
    const message =
      "changed both here and in the memory. Move this file away, write it afresh, and repeat the edit there";
    throw new FileError({ field, message });
  });
  return Object.fromEntries(edits);
}

export function checkFormat(format: unknown): void {
  if (Number(asText(format) ?? FORMAT) <= FORMAT) return;
  throw new FileError({ field: "evolver", message: `this version reads format ${FORMAT} only. Upgrade Evolver` });
}
