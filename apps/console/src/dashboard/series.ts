import type { Dashboard, Totals } from "@evolver/learn";

const DAY_MS = 86_400_000;

export type Row = Dashboard["series"][number];
export type Grouping = "all" | "type" | "channel";
export type Sums = Pick<Totals, "runs" | "successes" | "failures" | "steps" | "tokens" | "runsWithTokens">;

/** null where there is nothing to divide by. A run whose outcome is unknown moves no success rate. */
export const METRICS = {
  successRate: ({ successes, failures }: Sums): number | null => share(successes, successes + failures),
  steps: ({ steps, runs }: Sums): number | null => share(steps, runs),
  tokens: ({ tokens, runsWithTokens }: Sums): number | null => share(tokens, runsWithTokens),
};

export type Metric = keyof typeof METRICS;

const share = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

function sum(rows: Sums[]): Sums {
  const total = (field: keyof Sums): number => rows.reduce((all, row) => all + row[field], 0);
  return {
    runs: total("runs"),
    successes: total("successes"),
    failures: total("failures"),
    steps: total("steps"),
    tokens: total("tokens"),
    runsWithTokens: total("runsWithTokens"),
  };
}

function groupBy(rows: Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row)) ?? [];
    group.push(row);
    groups.set(keyOf(row), group);
  }
  return groups;
}

export interface Group {
  name: string;
  total: Sums;
  byDay: Map<string, Sums>;
}

/** The busiest first. */
export function groupsOf(rows: Row[], grouping: Grouping): Group[] {
  return [...groupBy(rows, (row) => (grouping === "all" ? "" : row[grouping]))]
    .map(([name, members]) => ({
      name,
      total: sum(members),
      byDay: new Map([...groupBy(members, ({ day }) => day)].map(([day, same]) => [day, sum(same)])),
    }))
    .sort((a, b) => b.total.runs - a.total.runs);
}

/** The sums of the `span` calendar days that end with this one. Absent when the group had no run on the day itself. */
export function windowOf({ byDay }: Group, day: string, span: number): Sums | undefined {
  const before = (back: number): string => new Date(Date.parse(day) - back * DAY_MS).toISOString().slice(0, 10);
  if (!byDay.has(day)) return undefined;
  return sum(Array.from({ length: span }, (_, back) => byDay.get(before(back)) ?? []).flat());
}
