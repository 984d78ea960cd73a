import { type Labels, percent } from "@evolver/core";

const UNITS = [
  ["year", 31_536_000_000],
  ["month", 2_592_000_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export type Formats = ReturnType<typeof formatsFor>;

export function formatsFor(locale: string) {
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(locale, { maximumFractionDigits: 1, ...options }).format;
  const plain = numbers({});
  const compact = numbers({ notation: "compact" });
  const signed = numbers({ signDisplay: "exceptZero" });
  const seconds = numbers({ style: "unit", unit: "second", unitDisplay: "narrow" });
  const millis = numbers({ style: "unit", unit: "millisecond", unitDisplay: "narrow", maximumFractionDigits: 0 });
  const day = new Intl.DateTimeFormat(locale, { month: "short", day: "numeric", timeZone: "UTC" });
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  const moment = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  return {
    /** 12.3K */
    number: (value: number) => compact(value < 100 ? value : Math.round(value)),
    /** 12,345. A mean under 100 keeps one decimal. */
    exact: (value: number | null) => (value === null ? "–" : plain(value < 100 ? value : Math.round(value))),
    percent,
    /** A difference of two shares, in signed percentage points. */
    points: (share: number) => signed(share * 100),
    duration: (ms: number) => (ms < 1000 ? millis(ms) : seconds(ms / 1000)),
    /** A UTC day, without its year and with it. */
    day: (millis: number) => day.format(millis),
    date: (millis: number) => date.format(millis),
    /** From one UTC day, such as 2026-03-01, to another. */
    days: (from: string, to: string) => date.formatRange(Date.parse(from), Date.parse(to)),
    moment: (iso: string) => moment.format(Date.parse(iso)),
    relative(iso: string) {
      const ahead = Date.parse(iso) - Date.now();
      const unit = UNITS.find(([, ms]) => Math.abs(ahead) >= ms);
      return unit ? relative.format(Math.round(ahead / unit[1]), unit[0]) : relative.format(0, "second");
    },
  };
}

/** The name in a table, or the key itself: users may have task types, and later servers jobs, that no table knows. */
export function labelOf(table: Record<string, string>, key: string): string {
  return Object.hasOwn(table, key) ? (table[key] as string) : key;
}

/** Labels as `role=web`. */
export function labelTexts(labels: Labels = {}): string[] {
  return Object.entries(labels).map((label) => label.join("="));
}

export function labelIn(text: string): { name: string; value: string } {
  const [name = "", ...value] = text.split("=");
  return { name, value: value.join("=") };
}
