// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are this file's subject

const ESCAPES = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|[()][A-Z0-9])/g;
const CONTROLS = /[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;
const NEVER_IN_TEXT = /[\x01-\x06\x0e-\x1a\x1c-\x1f]/g;
const SAMPLE = 8_192;

/** Removes escape codes and control characters. NUL, as from `find -print0`, and a lone CR become line ends. */
export function printable(text: string): string {
  return text
    .replace(ESCAPES, "")
    .replace(/\r\n?|\0/g, "\n")
    .replace(CONTROLS, "");
}

export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  return count(NEVER_IN_TEXT) > sample.length / 25 || count(/\0(?=\0)/g) > sample.length / 4;
}

/** Where a private key starts that has not ended by the end of `text`, or -1. */
export function unfinishedKeyStart(text: string): number {
  const start = [...text.matchAll(/-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY/g)].at(-1)?.index ?? -1;
  return start >= 0 && !text.includes("-----END ", start) ? start : -1;
}
