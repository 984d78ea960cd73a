import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card, Table } from "../ui/card.tsx";
import { optionsOf, Select } from "../ui/form.tsx";
import { Meter } from "../ui/marks.tsx";
import { Empty } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { type Grouping, groupsOf, METRICS, type Metric, type Row } from "./series.ts";
import { MAX_LINES, TrendChart } from "./trend-chart.tsx";

/** `children` are further controls. */
export function Trends({ series, children }: { series: Row[]; children: ReactNode }): ReactNode {
  const { dashboard: words, common, types, fields } = useWords();
  const [grouping, setGrouping] = useState<Grouping>("all");
  const [span, setSpan] = useState("7");
  const [type, setType] = useState("");
  const [channel, setChannel] = useState("");
  const rows = series.filter((row) => (!type || row.type === type) && (!channel || row.channel === channel));
  const nameOf = (by: Grouping, name: string): string => (by === "type" ? labelOf(types, name) : name || words.allRuns);
  const choices = (by: "type" | "channel", chosen: string, all: string): [string, string][] =>
    [...new Set(["", ...series.map((row) => row[by]), chosen])].map((name) => [name, name ? nameOf(by, name) : all]);
  const groups = groupsOf(rows, grouping).map((group) => ({ ...group, name: nameOf(grouping, group.name) }));
  const days = [...new Set(rows.map(({ day }) => day))];

  return (
    <>
      <div className="row filters">
        <h2 className="grow">{words.overTime}</h2>
        <Select label={words.lines} value={grouping} options={optionsOf(words.groupings)} onChange={setGrouping} />
        <Select label={fields.type} value={type} options={choices("type", type, common.allTypes)} onChange={setType} />
        <Select
          label={common.channel}
          value={channel}
          options={choices("channel", channel, words.allChannels)}
          onChange={setChannel}
        />
        <Select label={words.smoothing} value={span} options={Object.entries(words.windows)} onChange={setSpan} />
        {children}
      </div>
      {rows.length === 0 && <Empty icon={SearchX} title={words.noMatch} />}
      {rows.length > 0 && (
        <>
          {groups.length > MAX_LINES && <p className="muted">{words.busiest(MAX_LINES)}</p>}
          <div className="grid">
            {(Object.keys(METRICS) as Metric[]).map((metric) => (
              <Card key={metric} title={words.metrics[metric]}>
                <TrendChart metric={metric} days={days} groups={groups} span={Number(span)} />
              </Card>
            ))}
          </div>
          <div className="grid two">
            <Breakdown rows={rows} by="type" nameOf={nameOf} />
            <Breakdown rows={rows} by="channel" nameOf={nameOf} />
          </div>
        </>
      )}
    </>
  );
}

interface BreakdownProps {
  rows: Row[];
  by: "type" | "channel";
  nameOf(by: Grouping, name: string): string;
}

function Breakdown({ rows, by, nameOf }: BreakdownProps): ReactNode {
  const { dashboard: words, fields, common } = useWords();
  const { number } = useFormats();
  return (
    <Card title={words.groupings[by]}>
      <Table
        head={[by === "type" ? fields.type : common.channel, words.runs, ...Object.values(words.metrics)]}
        rows={groupsOf(rows, by).map(({ name, total }) => [
          nameOf(by, name),
          number(total.runs),
          <Meter key={name} share={METRICS.successRate(total)} />,
          number(METRICS.steps(total) ?? 0),
          total.runsWithTokens > 0 ? number(METRICS.tokens(total) ?? 0) : "–",
        ])}
      />
    </Card>
  );
}
