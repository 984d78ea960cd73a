import { clip } from "@evolver/core";
import type { Skill } from "@evolver/memory";
import * as z from "zod";
import { asLoose, asText, type Loose } from "../../transcripts/loose.ts";
import { FileError, faultOf } from "../problem.ts";
import { baseOf, checkFormat, type RecordSheet } from "./edits.ts";
import { type Page, readPage, renderPage } from "./front-matter.ts";
import { FORMAT, LAYOUTS } from "./layouts.ts";
import { readSections, renderSections } from "./sections.ts";
import { readFrontMatter, restoreFrontMatter } from "./skill-front-matter.ts";

/** Separates a person's instructions, which are kept whole, from the sections that are a skill's fields. */
const DIVIDER = "<!-- evolver: sections -->";

/** The specification's validator takes letters of any script. Not every agent does, so only ASCII names are written. */
const PORTABLE_NAME = /^(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*$/;

const required = z.object({
  name: z
    .string()
    .max(64, "is longer than 64 characters")
    .regex(
      /^[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u,
      "may hold only lower-case letters, digits and single hyphens between them",
    ),
  description: z.string().trim().min(1, "is empty").max(1024, "is longer than 1,024 characters"),
});

/** The name of a skill's folder. */
export function folderOf({ name, id }: Skill): string {
  return PORTABLE_NAME.test(name) ? name : id;
}

/** A `SKILL.md` with the front matter that was imported, and Evolver's own fields under `metadata`. */
export function renderSkill(skill: Skill): string {
  // At the top, `kind` would make it a file of another kind of record.
  const {
    name: _name,
    description: _description,
    kind,
    metadata,
    ...others
  } = restoreFrontMatter(skill.frontMatter ?? {});
  const front = { name: folderOf(skill), description: clip(skill.description.trim() || skill.name, 1024), ...others };
  const sections = renderSections(LAYOUTS.skill, skill);
  const body = [skill.instructions?.trim(), sections && DIVIDER, sections].filter(Boolean).join("\n\n");
  const render = (base?: string): string => {
    const own = { evolver: `${FORMAT}`, "evolver-id": skill.id, "evolver-type": skill.type, "evolver-base": base };
    const { successes, failures } = skill.evidence;
    const counts = {
      "evolver-version": `${skill.version}`,
      "evolver-evidence": `worked ${successes}, failed ${failures}`,
    };
    return renderPage({ ...front, metadata: { ...asLoose(metadata), kind, ...own, ...counts } }, body);
  };
  return render(baseOf(readSkill(readPage(render())).fields));
}

export function readSkill({ front, yaml = "", body, line }: Page): RecordSheet {
  const parsed = required.safeParse(front);
  if (!parsed.success) throw new FileError({ line: 1, ...faultOf(parsed.error) });
  const metadata = asLoose(front.metadata);
  checkFormat(metadata.evolver);

  const found = body.findIndex((text) => text.trim() === DIVIDER);
  const divider = found < 0 ? body.length : found;
  const { fields, stray } = readSections(LAYOUTS.skill, {
    front,
    body: body.slice(divider + 1),
    line: line + divider + 1,
  });
  const written = [body.slice(0, divider), stray.map(({ source }) => source)].map((lines) => lines.join("\n").trim());
  return {
    kind: "skill",
    id: asText(metadata["evolver-id"]),
    base: asText(metadata["evolver-base"]),
    fixed: { name: parsed.data.name },
    fields: {
      type: asText(metadata["evolver-type"]),
      description: parsed.data.description,
      instructions: written.filter(Boolean).join("\n\n"),
      frontMatter: readFrontMatter(yaml, theirsIn),
      ...Object.fromEntries(LAYOUTS.skill.map(({ field }) => [field, fields[field] ?? []])),
    },
  };
}

/** The front matter that is kept for export: all but the name, the description and Evolver's own fields. */
function theirsIn({ name: _name, description: _description, metadata, ...others }: Loose): Loose {
  const theirs = Object.entries(asLoose(metadata)).filter(([key]) => !/^evolver(?:-|$)/.test(key));
  return { ...others, ...(theirs.length > 0 && { metadata: Object.fromEntries(theirs) }) };
}
