import { dim, indented, lines, type Text } from "./text.ts";

/** A label and its values, one under another. A field without a value is left out. */
export type Field = [label: string, values: string | undefined | string[], style?: (line: string) => Text];

export function fields(list: Field[], margin: Text = ""): Text {
  const filled = list
    .map(([label, values, style]) => ({ label, style, text: [values ?? []].flat().join("\n") }))
    .filter(({ text }) => text !== "");
  const width = Math.max(0, ...filled.map(({ label }) => label.length)) + 2;
  return (
    filled.length > 0 &&
    lines(
      ...filled.map(({ label, text, style }) => {
        const [first = "", ...rest] = text.split("\n");
        return lines(
          indented([margin, dim(label.padEnd(width))], first, style),
          rest.length > 0 && indented([margin, " ".repeat(width)], rest.join("\n"), style),
        );
      }),
    )
  );
}
