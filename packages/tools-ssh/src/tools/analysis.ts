import { clip } from "@evolver/core";
import { ERROR, ERROR_CODE, NO_ERROR, VARIABLE, WARNING } from "./log-patterns.ts";

const LINE_SHOWN = 300;
const LINE_READ = 2_000;
const GROUPS_SHOWN = { Errors: 20, Warnings: 8, "Other lines": 10 };
const MATCHES_SHOWN = 40;
const PAGE = 12_000;

interface Group {
  sample: string;
  level: keyof typeof GROUPS_SHOWN;
  count: number;
  first: number;
  last: number;
}

/** Groups lines that differ only in numbers, times and ids, with errors first. */
export function summarise(lines: string[]): string {
  const groups = new Map<string, Group>();
  for (const [index, line] of lines.entries()) {
    const sample = line.slice(0, LINE_READ).trim();
    if (!sample) continue;
    const level = levelOf(sample);
    const shape = level + sample.replace(VARIABLE, "#").replace(/\s+/g, " ");
    const group = groups.get(shape) ?? { sample, level, count: 0, first: index + 1, last: 0 };
    group.count++;
    group.last = index + 1;
    groups.set(shape, group);
  }
  const sections = Object.entries(GROUPS_SHOWN).flatMap(([level, limit]) => {
    const found = [...groups.values()].filter((group) => group.level === level);
    if (found.length === 0) return level === "Errors" ? ["No errors were recognised."] : [];
    // A cause is often logged once, just before or after its thousand effects.
    const ends = level === "Errors" ? [...found.slice(0, 3), ...found.slice(-3)] : [];
    const commonest = found.toSorted((a, b) => b.count - a.count);
    const shown = [...new Set([...ends, ...commonest])].slice(0, limit).sort((a, b) => b.count - a.count);
    const rest = found.length - shown.length;
    return [`${level}:`, ...shown.map(describe), ...(rest > 0 ? [`  and ${rest} more kinds`] : [])];
  });
  return [`${lines.length} lines, of ${groups.size} kinds.`, ...sections].join("\n");
}

/** The lines from `start` on that hold any of the texts between bars, in any case. */
export function search(lines: string[], texts: string, start: number): string {
  const wanted = texts
    .toLowerCase()
    .split("|")
    .map((text) => text.trim())
    .filter(Boolean);
  const shown: string[] = [];
  let count = 0;
  let next = 0;
  for (let index = start - 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const lower = line.toLowerCase();
    const at = wanted.map((text) => lower.indexOf(text)).find((position) => position >= 0);
    if (at === undefined) continue;
    const from = line.length > LINE_SHOWN ? Math.max(0, at - LINE_SHOWN / 3) : 0;
    if (++count <= MATCHES_SHOWN)
      shown.push(`${index + 1}: ${from > 0 ? "…" : ""}${clip(line.slice(from), LINE_SHOWN)}`);
    else next ||= index + 1;
  }
  const more = next > 0 ? [`[For more, set start to ${next}.]`] : [];
  return [`${count} of ${lines.length} lines match.`, ...shown, ...more].join("\n");
}

/** As many lines from `start` on as fit in a result. */
export function page(lines: string[], start: number): string {
  let text = "";
  let index = start - 1;
  for (; index < lines.length && text.length < PAGE; index++)
    text += `${index + 1}: ${clip(lines[index] ?? "", LINE_READ)}\n`;
  return (
    text + (index < lines.length ? `[For more, set start to ${index + 1}.]` : `[The output has ${lines.length} lines.]`)
  );
}

function levelOf(line: string): Group["level"] {
  if (ERROR_CODE.test(line) || ERROR.test(line.replace(NO_ERROR, ""))) return "Errors";
  return WARNING.test(line) ? "Warnings" : "Other lines";
}

function describe({ sample, count, first, last }: Group): string {
  return `  ${count}× ${count > 1 ? `lines ${first}-${last}` : `line ${first}`}: ${clip(sample, LINE_SHOWN)}`;
}
