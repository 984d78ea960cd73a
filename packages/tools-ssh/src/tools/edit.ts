import { REDACTED } from "@evolver/core";
import { invalidInput } from "./shared.ts";

export interface Edit {
  old_text: string;
  new_text: string;
  all?: boolean;
}

/** A model never sees carriage returns, so in a file that has them throughout, its line ends get them too. */
export function withLineEndsOf(original: string, text: string): string {
  return original.includes("\r\n") && !/(?<!\r)\n/.test(original) ? text.replace(/\r?\n/g, "\r\n") : text;
}

export function applyEdit(original: string, edit: Edit, maxLength: number): string {
  const parts = original.split(withLineEndsOf(original, edit.old_text));
  if (parts.length === 1) {
    throw invalidInput(
      edit.old_text.includes(REDACTED)
        ? `${REDACTED} stands for a secret, and is not in the file. Choose an old_text beside it.`
        : "old_text is not in the file. Read the file again, and copy the text exactly.",
    );
  }
  if (parts.length > 2 && !edit.all) {
    throw invalidInput(`old_text is in the file ${parts.length - 1} times. Add the lines around it, or set all.`);
  }
  const growth = (parts.length - 1) * (edit.new_text.length - edit.old_text.length);
  if (original.length + growth > maxLength) throw invalidInput(`The file would grow past ${maxLength} characters.`);
  return parts.join(withLineEndsOf(original, edit.new_text));
}

/** Throws if the text adds a line with `[REDACTED]`, since writing it would overwrite a real secret. */
export function rejectNewRedactionMarkers(original: string, text: string): void {
  const existing = new Map<string, number>();
  const marked = (whole: string): string[] => whole.split(/\r?\n/).filter((line) => line.includes(REDACTED));
  for (const line of marked(original)) existing.set(line, (existing.get(line) ?? 0) + 1);
  for (const line of marked(text)) {
    const left = existing.get(line) ?? 0;
    if (left === 0) {
      throw invalidInput(
        `Nothing was written: ${REDACTED} stands for a secret, and writing it would destroy that secret. ` +
          "Use edit_file on just the text that must change.",
      );
    }
    existing.set(line, left - 1);
  }
}
