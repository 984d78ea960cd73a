import { dot, type Vector } from "@evolver/core";

/** The unit vector in the direction of the weighted sum. undefined for parts that have no direction. */
export function blend(space: string, parts: [values: Float32Array, weight: number][]): Vector | undefined {
  const sum = new Float32Array(parts[0]?.[0].length ?? 0);
  for (const [values, weight] of parts) {
    if (values.length !== sum.length) return undefined;
    const scale = weight / Math.sqrt(dot(values, values));
    for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (values[i] ?? 0) * scale;
  }
  const length = Math.sqrt(dot(sum, sum));
  return length > 0 && Number.isFinite(length) ? { space, values: sum.map((value) => value / length) } : undefined;
}

/** undefined unless both are of one space. */
export function cosine(a: Vector | undefined, b: Vector | undefined): number | undefined {
  return a && b && a.space === b.space && a.values.length === b.values.length ? dot(a.values, b.values) : undefined;
}
