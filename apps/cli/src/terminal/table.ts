import truncate from "cli-truncate";
import width from "string-width";
import { dim, joined, lines, oneLine, render, type Text } from "./text.ts";

const GAP = "  ";

/** Aligned columns, one line a row. In a terminal, a last cell of plain text is cut to fit. */
export function table(head: string[], rows: Text[][]): Text {
  const all = [head.map((title) => dim(title.toUpperCase())), ...rows];
  const widths = head
    .slice(0, -1)
    .map((_, column) => all.reduce((most, row) => Math.max(most, width(render(row[column]))), 0));
  const used = widths.reduce((sum, each) => sum + each + GAP.length, 0);
  const room = process.stdout.isTTY ? Math.max(process.stdout.columns - used, 30) : undefined;

  function cell(text: Text, column: number): Text {
    const full = widths[column];
    if (full !== undefined) return [text, " ".repeat(full - width(render(text)))];
    if (typeof text !== "string") return text;
    return room ? truncate(render(oneLine(text)), room) : oneLine(text);
  }
  return all.flatMap((row, index) => lines(index > 0 && "", joined(row.map(cell), GAP)));
}
