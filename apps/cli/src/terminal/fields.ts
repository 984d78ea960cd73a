import { dim, lines, type Text } from "./text.ts";

/** A label and its values, one under another. A field without a value is left out. */
export type Field = [label: string, values: string | undefined | string[], style?: (line: string) => Text];

export function fields(list: Field[], margin: Text = ""): Text {
  const filled = list
    .map(([label, values, style]) => ({ label, style, text: [values ?? []].flat().join("\n") }))
    .filter(({ text }) => text !== "");
  const width = Math.max(0, ...filled.map(({ label }) => label.length)) + 2;
  const rows = filled.flatMap(({ label, text, style = (line: string): Text => line }) =>
    text
      .split("\n")
      .map((line, at): Text => [margin, at === 0 ? dim(label.padEnd(width)) : " ".repeat(width), style(line)]),
  );
  return rows.length > 0 && lines(...rows);
}
