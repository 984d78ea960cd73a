// Reads a time as people type it in a filter. A general date parser guesses where this must ask: it takes 01/02/2026
// for January, and 2026-13-01 for a date.

import { clip, episodeSchema, fieldError } from "@evolver/core";

const DAY = 86_400_000;
const UNITS: [names: RegExp, ms: number][] = [
  [/^(?:s|secs?|seconds?|秒钟?)$/, 1_000],
  [/^(?:m|mins?|minutes?|分钟?)$/, 60_000],
  [/^(?:h|hrs?|hours?|个?小时)$/, 3_600_000],
  [/^(?:d|days?|天)$/, DAY],
  [/^(?:w|wks?|weeks?|周|个?星期)$/, 7 * DAY],
  [/^(?:mos?|months?|个月)$/, 30 * DAY],
  [/^(?:y|yrs?|years?|年)$/, 365 * DAY],
];
const DAYS_AGO: Record<string, number> = { today: 0, 今天: 0, yesterday: 1, 昨天: 1 };
const MONTHS = "january february march april may june july august september october november december".split(" ");
const MAX_LENGTH = 64;
const EXAMPLES =
  'Give a date such as 2026-03-01, a time such as 2026-03-01T10:00Z, a span such as 12h or 7d, or "today".';

/**
 * The first and last millisecond that a text names, which differ for a day. A time with no zone is in UTC, and a span
 * counts back from `now`. Throws `invalid_input`, which names `field`.
 */
export function readTime(field: string, typed: string, now: number): { from: number; to: number } {
  function refuse(why: string): never {
    const message = `${field}: "${clip(typed, MAX_LENGTH)}" ${why}`;
    throw fieldError(field, "invalid", message);
  }
  const plain = typed.normalize("NFKC").trim();
  const text = plain.toLowerCase();
  if (text.length > MAX_LENGTH) refuse(`is not a time. ${EXAMPLES}`);
  if (/^\d{1,7}$/.test(text)) refuse(`has no unit. ${EXAMPLES}`);
  if (/^-?\d+ ?M$/.test(plain)) refuse('may be minutes or months. Write "min" or "mo".');
  if (/^\d\d?[-/.]\d\d?(?:[-/.]\d{2,4})?(?: |$)/.test(text) && !/^\d+\.\d+ \D/.test(text))
    refuse("may have the day or the month first. Write the year, the month and the day: 2026-03-01.");

  const day = (from: number): { from: number; to: number } => ({ from, to: from + DAY - 1 });
  if (Object.hasOwn(DAYS_AGO, text)) return day((Math.floor(now / DAY) - (DAYS_AGO[text] ?? 0)) * DAY);
  const iso = inIsoForm(text, now);
  const moment = Date.parse(episodeSchema.shape.startedAt.safeParse(iso).data ?? "");
  if (!Number.isNaN(moment)) return /^\d{4}-\d\d-\d\d$/.test(iso) ? day(moment) : { from: moment, to: moment };
  const span = text === "now" ? 0 : spanOf(text);
  return Number.isNaN(span) ? refuse(`is not a time. ${EXAMPLES}`) : { from: now - span, to: now - span };
}

/** 2026/3/1, 20260301, 2026年3月1日, "1 Mar 2026" and "March 1" as 2026-03-01, with any time of day that follows. */
function inIsoForm(text: string, now: number): string {
  const date = (...parts: (string | number | undefined)[]): string =>
    parts.map((part) => `${part}`.padStart(2, "0")).join("-");
  const [, before, name = "", after, year] =
    /^(?:(\d\d?) )?([a-z]{3,9})\.?(?: (\d\d?))?(?:,? (\d{4}))?$/.exec(text) ?? [];
  const month = name ? MONTHS.findIndex((each) => each.startsWith(name)) + 1 : 0;
  if (month > 0 && !before !== !after) {
    const thisYear = new Date(now).getUTCFullYear();
    const isPast = Date.UTC(thisYear, month - 1, Number(before ?? after)) <= now;
    return date(year ?? (isPast ? thisYear : thisYear - 1), month, before ?? after);
  }
  return text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .replace(/^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)[日号]?/, (_, y, m, d) => date(y, m, d))
    .replace(/ (\d:\d\d)/, " 0$1");
}

/** Milliseconds, or NaN: 7d, 1h30m, "2 weeks ago", "last week", 3天前. */
function spanOf(text: string): number {
  const bare = text
    .replace(/^(?:-|last |past |最近|过去)| ago$|[前内]$/g, "")
    .replace(/^(?:an? )?(?=[a-z]{3})/, "1")
    .replaceAll(" ", "");
  const parts = [...bare.matchAll(/(\d+(?:\.\d+)?)([^\d.]+)/gy)];
  if (bare === "" || parts.map(([part]) => part).join("") !== bare) return Number.NaN;
  const msOf = (unit: string): number => UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN;
  return parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * msOf(unit), 0);
}
