import { styleText } from "node:util";

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

/**
 * Styled text for the terminal. Styles are kept apart from the strings, so that control characters can be escaped in
 * every string when it is printed. `false` and `undefined` print nothing.
 */
export type Text = string | number | false | undefined | { style: Style; text: Text } | Text[];

const styled =
  (style: Style) =>
  (...text: Text[]): Text => ({ style, text });

export const bold = styled("bold");
export const dim = styled("dim");
export const red = styled("red");
export const green = styled("green");
export const yellow = styled("yellow");
export const cyan = styled("cyan");

/** Control characters but tab and newline, and the marks that reorder or hide what stands around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Escapes control characters as `\uXXXX`. That is valid in JSON strings, so JSON output keeps its value. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

/** With colour only when `stream` is a terminal that wants it. */
export function render(text: Text, stream?: NodeJS.WritableStream): string {
  if (text === false || text === undefined) return "";
  if (typeof text !== "object") return printable(String(text));
  if (Array.isArray(text)) return text.map((part) => render(part, stream)).join("");
  const inner = render(text.text, stream);
  return stream && inner ? styleText(text.style, inner, { stream }) : inner;
}

export function joined(parts: Text[], separator: Text): Text {
  return parts
    .filter((part) => part !== false && part !== undefined)
    .flatMap((part, index) => (index > 0 ? [separator, part] : [part]));
}

export const lines = (...parts: Text[]): Text => joined(parts, "\n");

/** Puts `margin` before every line, so that a line of untrusted text cannot look like the program's own output. */
export function indented(margin: Text, text: string, style: (line: string) => Text = (line) => line): Text {
  return lines(...text.split("\n").map((line): Text => [margin, style(line)]));
}

/** How much of a random id is shown where room is short. */
export const SHORT_ID = 8;

export const oneLine = (text: string): string => text.trim().split(/\s+/).join(" ");

/** Grouped by thousands, without the time that `Intl` takes to load. */
export const number = (value: number): string => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

export const utcTime = (time: string): string => `${time.slice(0, 16).replace("T", " ")}Z`;

export function diffLine(line: string): Text {
  if (line.startsWith("+")) return green(line);
  if (line.startsWith("-")) return red(line);
  return line.startsWith("@@") ? cyan(line) : line;
}
