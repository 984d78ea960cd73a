import type { Language } from "@evolver/core";
import { en, type Notices, type Wording } from "./wording/en.ts";
import { zh } from "./wording/zh.ts";

export function wordingOf(language: Language = "en"): Wording {
  return language === "zh" ? zh : en;
}

/** The sentences that a loop needs: denials, stops and the like. */
export function noticesOf(language: Language): Notices {
  return wordingOf(language).notices;
}
