import type { TaskType, Taxonomy } from "../taxonomy.ts";
import { CHINESE, CHINESE_NEUTRAL } from "./chinese.ts";
import { DESCRIPTIONS, GENERAL } from "./descriptions.ts";
import { ENGLISH } from "./english.ts";
import { PROGRAMS } from "./programs.ts";

type Name = keyof typeof DESCRIPTIONS;

function list(...texts: string[]): string[] {
  return texts.flatMap((text) => text.split(",")).map((item) => item.trim());
}

function typeNamed(name: Name): TaskType {
  return {
    ...DESCRIPTIONS[name],
    keywords: list(ENGLISH[name].keywords, CHINESE[name].keywords),
    hints: list(ENGLISH[name].hints, CHINESE[name].hints),
    programs: list(PROGRAMS[name]),
  };
}

/** The eleven types of work on a Linux host, in English and Chinese. */
export const operations: Taxonomy = {
  types: {
    ...Object.fromEntries((Object.keys(DESCRIPTIONS) as Name[]).map((name) => [name, typeNamed(name)])),
    general: GENERAL,
  },
  fallback: "general",
  neutral: list(CHINESE_NEUTRAL),
};
