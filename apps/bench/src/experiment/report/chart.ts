import type { Arm, Settings } from "../settings.ts";
import type { Interval } from "./intervals.ts";
import type { ArmSummary, Summary } from "./summary.ts";
import { titleOf } from "./table.ts";

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS: Record<Arm, string> = { none: "#777777", notes: "#e69f00", similar: "#009e73", evolver: "#0072b2" };
const PANEL = { width: 380, height: 220, top: 100 };

interface Panel {
  title: string;
  left: number;
  max: number;
  label(value: number): string;
  measure(arm: ArmSummary): Interval;
}

function text(x: number, y: number, content: string, attributes = ""): string {
  const escaped = content.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}

function drawPanel({ title, left, max, label, measure }: Panel, arms: Arm[], curve: Summary["curve"]): string[] {
  const { width, height, top } = PANEL;
  const slot = width / curve.length;
  const x = (place: number): number => Math.round(left + (place + 0.5) * slot);
  const y = (value: number): number => Math.round(top + height * (1 - Math.min(1, Math.max(0, value / max))));
  const centred = 'text-anchor="middle"';

  const rounds = curve.flatMap(({ round, changed, arms: [first] }, place) => [
    changed ? `<rect x="${x(place - 0.5)}" y="${top}" width="${slot}" height="${height}" fill="#f4f0e8"/>` : "",
    text(x(place), top + height + 18, `round ${round}`, centred),
    text(x(place), top + height + 34, `n = ${first?.tasks}`, `${centred} fill="#777"`),
  ]);
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    `<path d="M${left} ${y(share * max)}h${width}" stroke="#ddd"/>`,
    text(left - 8, y(share * max) + 4, label(share * max), 'text-anchor="end"'),
  ]);
  const series = arms.map((arm, order) => {
    const points = curve.flatMap((round, place) =>
      round.arms
        .filter((summary) => summary.arm === arm)
        .map((summary) => ({ at: x(place) + (order - (arms.length - 1) / 2) * 7, ...measure(summary) })),
    );
    const marks = points.map(
      ({ at, value, low, high }) =>
        `<path d="M${at} ${y(low)}V${y(high)}" opacity="0.45"/><circle cx="${at}" cy="${y(value)}" r="3.5"/>`,
    );
    const line = points.map(({ at, value }) => `${at},${y(value)}`).join(" ");
    return `<g stroke="${COLOURS[arm]}" fill="${COLOURS[arm]}"><polyline points="${line}" fill="none" stroke-width="2"/>${marks.join("")}</g>`;
  });
  return [text(left, top - 14, title, 'font-weight="bold"'), ...rounds, ...grid, ...series];
}

/** The learning curve as SVG: success and calls by round, with their intervals. */
export function renderChart(settings: Settings, { curve }: Summary): string {
  const panels: Panel[] = [
    { title: "Solved", left: 56, max: 1, label: (value) => `${value * 100}%`, measure: (arm) => arm.success },
    { title: "Calls a task", left: 496, max: settings.steps, label: String, measure: (arm) => arm.calls },
  ];
  const arms = curve[0]?.arms.map(({ arm }) => arm) ?? [];
  const legend = arms.flatMap((arm, order) => [
    `<circle cx="${62 + order * 100}" cy="50" r="5" fill="${COLOURS[arm]}"/>`,
    text(74 + order * 100, 54, arm),
  ]);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 372" font-family="sans-serif" font-size="11" fill="#222">',
    "<title>Learning curve</title>",
    '<rect width="900" height="372" fill="#fff"/>',
    text(56, 28, titleOf(settings), 'font-size="15" font-weight="bold"'),
    text(
      876,
      54,
      `${curve.some(({ changed }) => changed) ? "Shaded: after a change. " : ""}Bars are 95% intervals`,
      'text-anchor="end" fill="#777"',
    ),
    ...legend,
    ...panels.flatMap((panel) => drawPanel(panel, arms, curve)),
    "</svg>\n",
  ]
    .filter(Boolean)
    .join("\n");
}
