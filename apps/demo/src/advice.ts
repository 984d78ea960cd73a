/** A command, and the text that its output should have. */
export interface Look {
  command: string;
  shows?: string;
}

export interface Advice {
  cause?: string;
  confirm: Look[];
  fix: string[];
  check: Look[];
}

/** Reads the prompt's first lesson that has a fix. One with slots is passed over, since rules cannot fill them in. */
export function adviceIn(context: string): Advice | undefined {
  const items = /<memory>([\s\S]*)<\/memory>/.exec(context)?.[1]?.split(/^- /m).slice(1) ?? [];
  const lesson = items.find((item) => linesOf(item, "Fix").length > 0 && !item.includes("{{"));
  if (lesson === undefined) return undefined;
  return {
    cause: linesOf(lesson, "Cause")[0],
    confirm: linesOf(lesson, "Confirm").map(lookIn),
    fix: linesOf(lesson, "Fix"),
    check: linesOf(lesson, "Check").map(lookIn),
  };
}

function linesOf(item: string, label: string): string[] {
  const start = `  ${label}: `;
  return item.split("\n").flatMap((line) => (line.startsWith(start) ? line.slice(start.length) : []));
}

function lookIn(line: string): Look {
  const [command = "", result = ""] = line.split("  → ");
  return { command, shows: /^shows "(.*?)"(?:, no longer|$)/.exec(result)?.[1] };
}
