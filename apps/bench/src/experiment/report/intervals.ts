import { sum } from "../../numbers.ts";

/** An estimate with its 95% confidence interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;
/** Student's t at 97.5%, for 1 to 10 degrees of freedom. */
const T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** Wilson's interval, which is still valid at 0% and 100%. */
export function rate(outcomes: boolean[]): Interval {
  const n = outcomes.length;
  const value = sum(outcomes.map(Number)) / n;
  const centre = value + Z ** 2 / (2 * n);
  const half = Z * Math.sqrt((value * (1 - value)) / n + Z ** 2 / (4 * n ** 2));
  const scale = 1 + Z ** 2 / n;
  return { value, low: Math.max(0, (centre - half) / scale), high: Math.min(1, (centre + half) / scale) };
}

/** Newcombe's interval for `a` minus `b`. It treats the samples as independent, though the arms ran the same tasks. */
export function rateDifference(a: Interval, b: Interval): Interval {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}

/** Student's interval. That of a single value is unbounded. */
export function mean(values: number[]): Interval {
  const freedom = values.length - 1;
  const value = sum(values) / values.length;
  const variance = sum(values.map((each) => (each - value) ** 2)) / freedom;
  const t = T[freedom - 1] ?? Z + 2.372 / freedom + 3 / freedom ** 2;
  const half = freedom > 0 ? t * Math.sqrt(variance / values.length) : Number.POSITIVE_INFINITY;
  return { value, low: value - half, high: value + half };
}
