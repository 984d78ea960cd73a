import type { MemoryRecord } from "@evolver/memory";
import type { Section } from "./sections.ts";

/** The format of the Markdown files. A file with a higher one is refused. */
export const FORMAT = 1;

const tasks: Section = { field: "tasks", headings: ["When to use", "Tasks"], shape: "items" };
const errors: Section = { field: "errors", headings: ["Errors"], shape: "items" };
const checks: Section = { field: "checks", headings: ["Checks", "Check"], shape: "commands" };
const avoid: Section = { field: "avoid", headings: ["Avoid", "Pitfalls"], shape: "dead ends" };
const commands: Section = { field: "commands", headings: ["Steps", "Commands", "Fix"], shape: "commands" };

/** Prose comes last, so that a line added at the end of a file belongs to it. */
export const LAYOUTS = {
  lesson: [
    tasks,
    errors,
    { field: "lookups", headings: ["Look first"], shape: "commands" },
    commands,
    checks,
    avoid,
    { field: "note", headings: ["Note", "Notes"], shape: "prose" },
  ],
  fact: [{ field: "text", headings: ["Fact"], shape: "prose" }],
  preference: [
    { field: "command", headings: ["Refused"], shape: "commands" },
    tasks,
    { field: "reason", headings: ["Reason"], shape: "prose" },
  ],
  skill: [tasks, errors, commands, checks, avoid],
} satisfies Record<string, Section[]>;

/** The kinds of record that have Markdown files. */
export const MIRRORED_KINDS = Object.keys(LAYOUTS) as (keyof typeof LAYOUTS)[];
export type Mirrored = Extract<MemoryRecord, { kind: keyof typeof LAYOUTS }>;
export const isMirrored = (record: MemoryRecord): record is Mirrored => record.kind in LAYOUTS;

export const SOUL_LAYOUT: Section[] = [
  { field: "identity", headings: ["Identity", "身份"], shape: "prose" },
  { field: "principles", headings: ["Principles", "Core principles", "核心原则", "原则"], shape: "items" },
  { field: "antiPatterns", headings: ["Anti-patterns", "Antipatterns", "反模式"], shape: "items" },
];
