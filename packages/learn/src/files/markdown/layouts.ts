import type { MemoryRecord } from "@evolver/memory";
import type { Section } from "./sections.ts";

/** The format of the Markdown files. A file with a higher one is refused. */
export const FORMAT = 3;

const SHOWS = ["Should show", "Shows", "Expect", "Expected"];
const LACKS = ["Should no longer show", "Should not show", "No longer shows", "Lacks"];

const tasks: Section = { field: "tasks", headings: ["When to use", "Tasks"], shape: "items" };
const errors: Section = { field: "errors", headings: ["Errors"], shape: "items" };
const cause: Section = { field: "cause", headings: ["Cause"], shape: "prose" };
const confirm: Section = {
  field: "confirm",
  headings: ["Confirm"],
  shape: "commands",
  expectations: [{ field: "expect", labels: SHOWS }],
};
const checks: Section = {
  field: "checks",
  headings: ["Check", "Checks"],
  shape: "commands",
  expectations: [
    { field: "checkShows", labels: SHOWS },
    { field: "checkLacks", labels: LACKS },
  ],
};

/** Prose comes last, so that a line added at the end of a file belongs to it. */
export const LAYOUTS = {
  lesson: [
    { field: "problem", headings: ["Problem"], shape: "prose" },
    { field: "problemZh", headings: ["Problem in Chinese", "问题"], shape: "prose" },
    tasks,
    errors,
    cause,
    confirm,
    { field: "lookups", headings: ["Look first"], shape: "commands" },
    { field: "commands", headings: ["Fix", "Steps", "Commands"], shape: "commands" },
    checks,
    { field: "slots", headings: ["Slots"], shape: "derived", remark: "_Edits to this list are not read._" },
    { field: "avoid", headings: ["Avoid", "Pitfalls"], shape: "dead ends" },
    { field: "note", headings: ["Note", "Notes"], shape: "prose", always: true },
  ],
  fact: [{ field: "text", headings: ["Fact"], shape: "prose", always: true }],
  preference: [
    { field: "command", headings: ["Refused"], shape: "commands" },
    tasks,
    { field: "rule", headings: ["Rule"], shape: "prose" },
    { field: "reason", headings: ["Reason"], shape: "prose", always: true },
  ],
  skill: [
    tasks,
    errors,
    cause,
    { field: "instructions", headings: ["Before you start"], shape: "markdown" },
    { ...confirm, remark: "If the output does not fit this problem, stop: the steps below are not for it." },
    { field: "commands", headings: ["Steps", "Commands", "Fix"], shape: "commands" },
    checks,
    { field: "avoid", headings: ["Pitfalls", "Avoid"], shape: "dead ends" },
  ],
} satisfies Record<string, Section[]>;

const DIAGNOSIS = ["cause", "confirm", "expect", "checkShows", "checkLacks"];

/** `base` matches fields by position, so a new field goes at the end. An older file's `base` then only stops early. */
export const BASE_ORDER: Record<keyof typeof LAYOUTS, string[]> = {
  lesson: [
    ...["pinned", "type", "tasks", "errors", "lookups", "commands", "checks", "avoid", "note"],
    ...[...DIAGNOSIS, "problem", "problemZh", "host", "labels", "private"],
  ],
  fact: ["pinned", "text", "user"],
  preference: ["pinned", "tasks", "reason", "rule", "labels"],
  skill: [
    ...["type", "description", "instructions", "frontMatter", "tasks", "errors", "commands", "checks", "avoid"],
    ...DIAGNOSIS,
  ],
};

/** They say where and to whom a record is shown. A new record takes them from its file, but no edit changes them. */
export const SCOPE_FIELDS = ["host", "labels", "private", "user"];

/** The kinds of record that have Markdown files. */
export const MIRRORED_KINDS = Object.keys(LAYOUTS) as (keyof typeof LAYOUTS)[];
export type Mirrored = Extract<MemoryRecord, { kind: keyof typeof LAYOUTS }>;
export const isMirrored = (record: MemoryRecord): record is Mirrored => record.kind in LAYOUTS;

export const SOUL_LAYOUT: Section[] = [
  { field: "identity", headings: ["Identity", "身份"], shape: "prose", always: true },
  {
    field: "principles",
    headings: ["Principles", "Core principles", "核心原则", "原则"],
    shape: "items",
    always: true,
  },
  { field: "antiPatterns", headings: ["Anti-patterns", "Antipatterns", "反模式"], shape: "items", always: true },
];
