import { percent } from "@evolver/core";
import type { Pattern } from "@evolver/learn";
import { table } from "../terminal/table.ts";
import { oneLine, type Text } from "../terminal/text.ts";

export function patternTable(patterns: Pattern[]): Text {
  return table(
    ["situation", "action", "holds on", "channels"],
    patterns.map((each) => [
      oneLine(each.situation),
      oneLine(each.action),
      percent(each.coverage),
      each.channels.join(", "),
    ]),
  );
}
