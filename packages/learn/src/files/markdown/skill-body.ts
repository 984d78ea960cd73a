import type { Skill } from "@evolver/memory";
import type { Loose } from "../../transcripts/loose.ts";
import type { Page } from "./front-matter.ts";
import { LAYOUTS } from "./layouts.ts";
import { emptyFields, readSections, renderSections } from "./sections.ts";
import { renderTitle, takeTitle } from "./skill-title.ts";

/** Separates a person's instructions, which are kept whole, from the sections that are a skill's fields. */
const DIVIDER = "<!-- evolver: sections -->";

/** Instructions with such a line are a document of their own, and would not stay inside one section. */
const OWN_STRUCTURE = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?(?:#|`{3}|~{3}|<!--|<{7}|>{7})/m;

/**
 * A skill with a task and plain instructions, as a distilled one has, is written as one procedure under a title. Its
 * errors are signatures for matching, not text to read, so they are returned for the front matter, one a line.
 * Any other skill has its instructions first, and its sections after them.
 */
export function renderSkillBody(skill: Skill): { body: string; errors?: string } {
  const { instructions = "", tasks, errors } = skill;
  const title = OWN_STRUCTURE.test(instructions) ? undefined : renderTitle(tasks[0] ?? "");
  if (title === undefined) {
    const sections = renderSections(LAYOUTS.skill, { ...skill, instructions: "" });
    return { body: paragraphs([instructions, sections && DIVIDER, sections]) };
  }
  const apart = errors.length > 0 && !errors.some((error) => /[\r\n]/.test(error));
  const sections = renderSections(LAYOUTS.skill, { ...skill, tasks: tasks.slice(1), errors: apart ? [] : errors });
  return { body: paragraphs([DIVIDER, title, sections]), errors: apart ? errors.join("\n") : undefined };
}

/** All that is part of no other field is the instructions. `errors` are those of the front matter. */
export function readSkillBody({ front, body, line }: Page, errors = ""): Loose {
  const found = body.findIndex((text) => text.trim() === DIVIDER);
  const divider = found < 0 ? body.length : found;
  const { task, rest } = takeTitle(body.slice(divider + 1));
  const read = readSections(LAYOUTS.skill, { front, body: rest, line: line + body.length - rest.length });
  const fields = { ...emptyFields(LAYOUTS.skill), ...read.fields } as Pick<Skill, "tasks" | "errors" | "instructions">;
  const stray = read.stray.map(({ source }) => source);
  return {
    ...fields,
    instructions: paragraphs([body.slice(0, divider).join("\n"), fields.instructions, stray.join("\n")]),
    tasks: task ? [task, ...fields.tasks] : fields.tasks,
    errors: [...errors.split("\n").flatMap((error) => error.trim() || []), ...fields.errors],
  };
}

function paragraphs(parts: (string | undefined)[]): string {
  return parts.flatMap((part) => part?.trim() || []).join("\n\n");
}
