import type { Language } from "@evolver/core";
import { en } from "./wording/en.ts";
import type { Notices, Wording } from "./wording/wording.ts";
import { zh } from "./wording/zh.ts";

export function wordingOf(language: Language = "en"): Wording {
  return language === "zh" ? zh : en;
}

/** The sentences that a loop needs: denials, stops and the like. */
export function noticesOf(language: Language): Notices {
  return wordingOf(language).notices;
}

/** Chinese tasks are full of Latin program names, and English ones may quote a Chinese path, so words are weighed. */
export function languageOf(text: string): Language {
  const start = text.slice(0, 2_000);
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(start)) return "en";
  const han = start.match(/\p{sc=Han}/gu)?.length ?? 0;
  const words = start.match(/[a-z][!-~]*/gi)?.length ?? 0;
  return han > 0 && han >= words ? "zh" : "en";
}
