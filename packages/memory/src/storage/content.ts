import type { MemoryRecord } from "../records.ts";
import { termsOf } from "../text/terms.ts";
import { digest } from "./keys.ts";

/** Fields that change without making a new version. */
const BOOKKEEPING = new Set(
  "version createdAt updatedAt episodes pinned edited evidence confirmedAt source seenAt skill platform".split(" "),
);

/** What a record says, apart from its evidence and bookkeeping. */
export function contentOf(record: MemoryRecord): Record<string, unknown> {
  if (record.kind === "host") {
    const missing = record.programs.filter(({ present }) => !present).map(({ name }) => name);
    return { os: record.os?.value, packageManager: record.packageManager?.value, init: record.init?.value, missing };
  }
  return Object.fromEntries(
    Object.entries(record).filter(([key, value]) => !BOOKKEEPING.has(key) && value !== undefined),
  );
}

/** The texts that a task is compared with, by keywords and by vector. A host has none. */
export function wordingsOf(record: MemoryRecord): string[] {
  switch (record.kind) {
    case "lesson":
      return record.tasks;
    case "skill":
      return record.lesson ? record.tasks : [`${record.name}: ${record.description}`, ...record.tasks];
    case "fact":
      return [record.text];
    case "preference":
      return [...record.tasks, `${record.command} ${record.reason}`];
    case "host":
      return [];
  }
}

/** A record's terms, kept beside it so that recall need not tokenise. Each string is terms joined by spaces. */
export interface Phrases {
  wordings: string[];
  /** From its commands, note and errors. They count for less. */
  details: string;
}

export function phrasesOf(record: MemoryRecord): Phrases {
  const details =
    record.kind === "lesson" || record.kind === "skill"
      ? [...record.commands, (record.kind === "lesson" && record.note) || "", ...record.errors.slice(0, 3)]
      : [];
  return {
    wordings: wordingsOf(record).map((text) => termsOf(text).join(" ")),
    details: termsOf(details.join("\n")).slice(0, 40).join(" "),
  };
}

export function errorTerm(signature: string): string {
  return `!${digest(signature)}`;
}

/** One line that tells a record from others. */
export function titleOf(record: MemoryRecord): string {
  switch (record.kind) {
    case "lesson":
      return record.tasks[0] ?? record.commands[0] ?? record.id;
    case "skill":
      return record.name;
    case "fact":
      return record.text;
    case "preference":
      return `Refused: ${record.command}`;
    case "host":
      return record.name;
  }
}
