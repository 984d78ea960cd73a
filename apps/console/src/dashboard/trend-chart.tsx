import type { ReactNode } from "react";
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { type Group, METRICS, type Metric, windowOf } from "./series.ts";

/** As many lines as there are colours that stay apart. */
export const MAX_LINES = 6;

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--muted)", fontSize: 12 } };
const TOOLTIP = { background: "var(--surface)", border: "1px solid var(--line)", borderRadius: 8 };

interface Props {
  metric: Metric;
  days: string[];
  groups: Group[];
  /** How many days each point covers. */
  span: number;
}

export function TrendChart({ metric, days, groups, span }: Props): ReactNode {
  const { dashboard: words } = useWords();
  const formats = useFormats();
  const isRate = metric === "successRate";
  const format = isRate ? formats.percent : formats.number;
  const valueOn = (group: Group, day: string): number | null => {
    const sums = windowOf(group, day, span);
    return sums ? METRICS[metric](sums) : null;
  };
  if (groups.every(({ total }) => (isRate ? METRICS[metric](total) === null : total[metric] === 0))) {
    return <p className="chart blank muted">{words.unreported[metric]}</p>;
  }
  return (
    <LineChart className="chart" responsive aria-label={words.metrics[metric]} data={days.map((day) => ({ day }))}>
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis {...AXIS} dataKey="day" tickFormatter={formats.day} minTickGap={28} padding={{ left: 8, right: 8 }} />
      <YAxis {...AXIS} width={44} domain={[0, isRate ? 1 : "auto"]} tickFormatter={format} />
      <Tooltip
        contentStyle={TOOLTIP}
        cursor={{ stroke: "var(--edge)" }}
        labelFormatter={(day) => formats.day(String(day))}
        formatter={(value) => format(Number(value))}
      />
      {groups.length > 1 && <Legend iconType="circle" iconSize={8} />}
      {groups.slice(0, MAX_LINES).map((group, index) => (
        <Line
          key={group.name}
          name={group.name}
          dataKey={({ day }: { day: string }) => valueOn(group, day)}
          stroke={`var(--series-${index})`}
          strokeWidth={2}
          dot={days.length <= 31 && { r: days.length > 1 ? 2 : 4, fill: `var(--series-${index})` }}
          connectNulls
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}
