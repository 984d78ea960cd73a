export type Language = "en" | "zh";

/**
 * "zh" if the text has at least as many Chinese characters as Latin words, and is not Japanese. Counting is needed
 * because Chinese tasks are full of Latin program names, and English ones may quote a Chinese path.
 */
export function languageOf(text: string): Language {
  const start = text.slice(0, 2_000);
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(start)) return "en";
  const han = start.match(/\p{sc=Han}/gu)?.length ?? 0;
  const words = start.match(/[a-z][!-~]*/gi)?.length ?? 0;
  return han > 0 && han >= words ? "zh" : "en";
}

/** What stands in the place of a secret. */
export const REDACTED = "[REDACTED]";

/** At most `max` UTF-16 units of the start, ending in "…" when cut. Never splits a surrogate pair. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text.toWellFormed();
  return max < 1 ? "" : `${head(text, max - 1)}…`.toWellFormed();
}

/** At most `max` UTF-16 units: the start and the end, around a note of how much was dropped. */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max) return text.toWellFormed();
  const note = (dropped: number): string => `\n[… ${dropped} characters dropped …]\n`;
  const half = Math.floor((max - note(text.length).length) / 2);
  if (half < 1) return clip(text, max);
  const start = head(text, half);
  const end = text.slice(-half).replace(/^[\udc00-\udfff]/u, "");
  return `${start}${note(text.length - start.length - end.length)}${end}`.toWellFormed();
}

/** A tokenizer-free estimate: 3.5 ASCII characters to a token, and a token for any other UTF-16 unit. */
export function estimateTokens(text: string): number {
  let ascii = 0;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) < 128) ascii++;
  return Math.ceil(ascii / 3.5) + text.length - ascii;
}

function head(text: string, length: number): string {
  const last = text.charCodeAt(length - 1);
  return text.slice(0, last >= 0xd800 && last <= 0xdbff ? length - 1 : length);
}
