import type { Settings } from "../settings.ts";
import type { Interval } from "./intervals.ts";
import type { Measures, Summary } from "./summary.ts";

function range({ value, low, high }: Interval, scale: number, digits: number): string {
  const show = (number: number): string => (number * scale).toFixed(digits).replace(/^-(?=[0.]+$)/, "");
  return Number.isFinite(high) ? `${show(value)} (${show(low)} to ${show(high)})` : show(value);
}

const percent = (interval: Interval): string => range(interval, 100, 0);

const cells = ({ success, unaided, calls, tokens }: Measures): string[] => [
  percent(success),
  percent(unaided),
  range(calls, 1, 1),
  range(tokens, 1, 0),
];

function markdown(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function titleOf({ model, taughtBy, unrelated }: Settings): string {
  const start = taughtBy ? "memory taught by another experiment" : "memory empty at the start";
  return `${model}, ${start}${unrelated ? ", with unrelated entries added" : ""}`;
}

export function renderTables(settings: Settings, { groups }: Summary): string {
  const rows = groups.flatMap(({ name, arms }) => arms.map((arm) => ({ name, ...arm })));
  const levels = markdown(
    ["Tasks", "Arm", "Solved", "Success, %", "Unaided, %", "Calls", "Tokens", "Damage, %", "Asked", "Told twice, %"],
    rows.map((row) => [
      row.name,
      row.arm,
      `${row.solved} of ${row.tasks}`,
      ...cells(row),
      percent(row.damage),
      range(row.asked, 1, 1),
      percent(row.toldTwice),
    ]),
  );
  const differences = markdown(
    ["Tasks", "Evolver less", "Success, points", "Unaided, points", "Calls", "Tokens"],
    rows.flatMap(({ name, arm, evolverLess }) => (evolverLess ? [[name, arm, ...cells(evolverLess)]] : [])),
  );
  return `${titleOf(settings)}. Means a task, with 95% intervals.\n\n${levels}\n\n${differences}\n`;
}
