import type { Dashboard, Totals } from "@evolver/learn";
import type { ReactNode } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card, Table } from "../ui/card.tsx";
import { Meter } from "../ui/marks.tsx";
import { labelOf } from "../words/formats.ts";
import { METRICS, type Metric } from "./metrics.ts";
import { TrendChart } from "./trend-chart.tsx";

/** As many lines as there are colours that stay apart. */
const MAX_LINES = 6;

interface Props extends Pick<Dashboard, "period" | "trends"> {
  groupBy?: "type" | "channel";
  /** The charts' controls. */
  children: ReactNode;
}

export function Trends({ period, trends, groupBy, children }: Props): ReactNode {
  const { dashboard: words, common, types, fields } = useWords();
  const lines = trends
    .slice(0, MAX_LINES)
    .map(({ name = words.allRuns, points }) => ({ name: groupBy === "type" ? labelOf(types, name) : name, points }));
  return (
    <>
      <div className="row period">
        <h2 className="grow">{words.overTime}</h2>
        {children}
      </div>
      {trends.length > MAX_LINES && <p className="muted">{words.busiest(MAX_LINES)}</p>}
      <div className="grid">
        {(Object.keys(METRICS) as Metric[]).map((metric) => (
          <Card key={metric} title={words.metrics[metric]}>
            <TrendChart metric={metric} period={period} lines={lines} />
          </Card>
        ))}
      </div>
      <div className="grid two">
        <Card title={words.groupings.type}>
          <Breakdown title={fields.type} groups={period.byType} names={types} />
        </Card>
        <Card title={words.groupings.channel}>
          <Breakdown title={common.channel} groups={period.byChannel} />
        </Card>
      </div>
    </>
  );
}

interface BreakdownProps {
  title: string;
  groups: Record<string, Totals>;
  names?: Record<string, string>;
}

function Breakdown({ title, groups, names = {} }: BreakdownProps): ReactNode {
  const { dashboard: words } = useWords();
  const { exact } = useFormats();
  return (
    <Table
      head={[title, words.runs, ...Object.values(words.metrics)]}
      rows={Object.entries(groups).map(([name, totals]) => [
        labelOf(names, name),
        exact(totals.runs),
        <Meter key={name} share={totals.successRate} />,
        exact(METRICS.steps(totals)),
        exact(METRICS.tokens(totals)),
      ])}
    />
  );
}
