import type { Stats } from "@evolver/learn";
import { keepPreviousData } from "@tanstack/react-query";
import { ChartLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Select } from "../ui/form.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Backlog } from "./backlog.tsx";
import { HoldoutCard } from "./holdout.tsx";
import { Trends } from "./trends.tsx";

const RANGES = [7, 30, 90, 365];
const REFRESH = { placeholderData: keepPreviousData, refetchInterval: 15_000 };

export function Overview(): ReactNode {
  const { dashboard: words } = useWords();
  const [days, setDays] = useState("30");
  const dashboard = useRead("GET /api/dashboard", { query: { days: Number(days) } }, REFRESH);
  const ranges = RANGES.map((count) => [String(count), words.days(count)] as const);
  return (
    <Loaded query={dashboard}>
      {({ stats, series, jobs }) => (
        <>
          <Figures stats={stats} />
          {series.length > 0 ? (
            <Trends series={series}>
              <Select label={words.range} value={days} options={ranges} onChange={setDays} />
            </Trends>
          ) : (
            <Empty icon={ChartLine} {...words.none} />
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

function Figures({ stats: { totals, records } }: { stats: Stats }): ReactNode {
  const { dashboard: words } = useWords();
  const { number, percent } = useFormats();
  const figures = [
    [words.runs, number(totals.runs), words.unknownRuns(totals.unknown)],
    [
      words.metrics.successRate,
      percent(totals.successRate),
      words.outOf(totals.successes, totals.successes + totals.failures),
    ],
    [words.memories, number(Object.values(records).reduce((all, count) => all + count, 0)), words.ofKinds(records)],
    [words.tokens, number(totals.tokens), words.learningTokens(number(totals.learningTokens))],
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
