import type { Period, Trend } from "@evolver/learn";
import type { ReactNode } from "react";
import { CartesianGrid, type DotItemDotProps, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { METRICS, type Metric } from "./metrics.ts";

const DAY_MS = 86_400_000;
/** Up to this many days, every point has a dot. */
const DOTTED_DAYS = 31;
const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--muted)", fontSize: 12 } };
const TOOLTIP = { background: "var(--surface)", border: "1px solid var(--line)", borderRadius: 8 };

interface Props {
  metric: Metric;
  period: Period;
  lines: Required<Trend>[];
}

/** Time is to scale, and a line breaks on a day that has no figure. */
export function TrendChart({ metric, period, lines }: Props): ReactNode {
  const { dashboard: words } = useWords();
  const formats = useFormats();
  const isRate = metric === "successRate";
  if (isRate ? period.totals.successRate === null : period.totals[metric] === 0) {
    return <p className="chart blank muted">{words.unreported[metric]}</p>;
  }
  const [from, to] = [Date.parse(period.from), Date.parse(period.to)];
  const days = (to - from) / DAY_MS + 1;
  const values = lines.map(
    ({ points }) => new Map(points.map((point) => [Date.parse(point.day), METRICS[metric](point)])),
  );
  // The day after each point is in the data too, since only a row with no value breaks a line.
  const times = new Set(values.flatMap((line) => [...line.keys()]).flatMap((at) => [at, Math.min(to, at + DAY_MS)]));
  const data = [...times]
    .sort((a, b) => a - b)
    .map((at) => ({ at, values: values.map((line) => line.get(at) ?? null) }));
  const step = Math.ceil(days / 6);
  const ticks = Array.from({ length: Math.ceil(days / step) }, (_, back) => to - back * step * DAY_MS).reverse();

  function dot({ cx, cy, index, points, stroke }: DotItemDotProps): ReactNode {
    const lone = [points[index - 1], points[index + 1]].every((next) => next?.y == null);
    if (cy == null || (!lone && days > DOTTED_DAYS)) return null;
    return <circle className="dot" cx={cx} cy={cy} r={lone ? 3.5 : 2} fill={stroke} />;
  }
  return (
    <LineChart className="chart" responsive aria-label={words.metrics[metric]} data={data}>
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...AXIS}
        dataKey="at"
        type="number"
        domain={[from, to]}
        ticks={ticks}
        tickFormatter={days > 366 ? formats.date : formats.day}
        minTickGap={16}
        padding={{ left: 8, right: 8 }}
      />
      <YAxis
        {...AXIS}
        width={44}
        allowDecimals={isRate}
        domain={[0, isRate ? 1 : "auto"]}
        tickFormatter={isRate ? formats.percent : formats.number}
      />
      <Tooltip
        contentStyle={TOOLTIP}
        cursor={{ stroke: "var(--edge)" }}
        labelFormatter={(at) => formats.date(Number(at))}
        formatter={(value) => (isRate ? formats.percent : formats.exact)(Number(value))}
      />
      {lines.length > 1 && <Legend iconType="circle" iconSize={8} />}
      {lines.map(({ name }, index) => (
        <Line
          key={name}
          name={name}
          dataKey={`values[${index}]`}
          stroke={`var(--series-${index})`}
          strokeWidth={2}
          dot={dot}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}
