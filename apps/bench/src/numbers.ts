export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** `share` runs from 0 (the least value) to 1 (the greatest). */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}
