import type { Interval } from "./intervals.ts";
import type { Settings } from "./settings.ts";
import type { Measures, Summary } from "./summary.ts";

function range({ value, low, high }: Interval, scale: number, digits: number): string {
  const show = (number: number): string => (number * scale).toFixed(digits).replace(/^-(?=[0.]+$)/, "");
  return Number.isFinite(high) ? `${show(value)} (${show(low)} to ${show(high)})` : show(value);
}

const cells = ({ success, steps, tokens }: Measures): string[] => [
  range(success, 100, 0),
  range(steps, 1, 1),
  range(tokens, 1, 0),
];

function markdown(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function titleOf({ model, primed }: Settings): string {
  return `${model}, ${primed ? "memory primed with an operator's fixes" : "memory empty at the start"}`;
}

export function renderTables(settings: Settings, { groups }: Summary): string {
  const rows = groups.flatMap(({ name, arms }) => arms.map((arm) => ({ name, ...arm })));
  const levels = markdown(
    ["Tasks", "Arm", "Solved", "Success, %", "Steps", "Tokens", "Did damage"],
    rows.map((row) => [row.name, row.arm, `${row.solved} of ${row.runs}`, ...cells(row), String(row.damaging)]),
  );
  const differences = markdown(
    ["Tasks", "Evolver less", "Success, points", "Steps", "Tokens"],
    rows.flatMap(({ name, arm, evolverLess }) => (evolverLess ? [[name, arm, ...cells(evolverLess)]] : [])),
  );
  return `${titleOf(settings)}. Means a run, with 95% intervals.\n\n${levels}\n\n${differences}\n`;
}
