import type { Period, Stats } from "@evolver/learn";
import { keepPreviousData } from "@tanstack/react-query";
import { ChartLine, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { useFilters } from "../ui/filters.tsx";
import { optionsOf, Select } from "../ui/form.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { Backlog } from "./backlog.tsx";
import { HoldoutCard } from "./holdout.tsx";
import { Trends } from "./trends.tsx";

const DEFAULTS = { days: "30", type: "", channel: "", lines: "all", window: "7" };
const PERIODS = ["7", "30", "90", "365"];
const REFRESH = { placeholderData: keepPreviousData, refetchInterval: 15_000 };

export function Overview(): ReactNode {
  const { dashboard: words, common, fields, types } = useWords();
  const formats = useFormats();
  const [given, change] = useFilters(DEFAULTS);
  const { type, channel } = given;
  const days = /^(all|[1-9]\d{0,2})$/.test(given.days) ? given.days : DEFAULTS.days;
  const window = Object.hasOwn(words.windows, given.window) ? given.window : DEFAULTS.window;
  const groupBy = given.lines === "type" || given.lines === "channel" ? given.lines : undefined;
  const filter = { type: type || undefined, channel: channel || undefined };
  const query = { ...filter, days: days === "all" ? days : Number(days), groupBy, window: Number(window) } as const;
  const dashboard = useRead("GET /api/dashboard", { query }, REFRESH);
  const periodName = (value: string): string => (value === "all" ? words.allTime : words.days(value));
  const typeName = (name: string): string => (name ? labelOf(types, name) : common.allTypes);

  return (
    <Loaded query={dashboard}>
      {({ stats, period, trends, jobs }) => (
        <>
          <div className="row period">
            <h2 className="grow">{words.period(formats.days(period.from, period.to))}</h2>
            <Select
              label={words.range}
              value={days}
              options={choices([...PERIODS, "all", days], periodName)}
              onChange={(days) => change({ days })}
            />
            <Select
              label={fields.type}
              value={type}
              options={choices(["", ...Object.keys(stats.byType), type], typeName)}
              onChange={(type) => change({ type })}
            />
            <Select
              label={common.channel}
              value={channel}
              options={choices(["", ...Object.keys(stats.byChannel), channel], (name) => name || words.allChannels)}
              onChange={(channel) => change({ channel })}
            />
          </div>
          <Figures period={period} records={stats.records} />
          {period.totals.runs > 0 ? (
            <Trends period={period} trends={trends} groupBy={groupBy}>
              <Select
                label={words.lines}
                value={groupBy ?? "all"}
                options={optionsOf(words.groupings)}
                onChange={(lines) => change({ lines })}
              />
              <Select
                label={words.smoothing}
                value={window}
                options={Object.entries(words.windows)}
                onChange={(window) => change({ window })}
              />
            </Trends>
          ) : (
            <NoRuns ever={stats.totals.runs === 0} />
          )}
          <div className="grid two">
            <HoldoutCard holdout={stats.holdout} />
            <Backlog stats={stats} jobs={jobs} />
          </div>
        </>
      )}
    </Loaded>
  );
}

function choices(values: string[], nameOf: (value: string) => string): [string, string][] {
  return [...new Set(values)].map((value) => [value, nameOf(value)]);
}

function NoRuns({ ever }: { ever: boolean }): ReactNode {
  const { dashboard: words } = useWords();
  if (ever) return <Empty icon={ChartLine} {...words.none} />;
  return (
    <Empty icon={SearchX} title={words.noMatch}>
      <Link href="/dashboard/overview?days=all">{words.showAll}</Link>
    </Empty>
  );
}

function Figures({ period: { totals }, records }: { period: Period; records: Stats["records"] }): ReactNode {
  const { dashboard: words } = useWords();
  const { exact, percent } = useFormats();
  const figures = [
    [words.runs, exact(totals.runs), words.unknownRuns(exact(totals.unknown))],
    [
      words.metrics.successRate,
      percent(totals.successRate),
      words.outOf(totals.successes, totals.successes + totals.failures),
    ],
    [words.tokens, exact(totals.tokens), words.learningTokens(exact(totals.learningTokens))],
    [words.memories, exact(Object.values(records).reduce((all, count) => all + count, 0)), words.ofKinds(records)],
  ];
  return (
    <dl className="figures">
      {figures.map(([label, value, note]) => (
        <div key={label} className="card">
          <dt className="muted">{label}</dt>
          <dd className="figure">{value}</dd>
          <dd className="muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
