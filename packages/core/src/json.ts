export type Json = string | number | boolean | null | Json[] | JsonObject;

/** A key whose value is `undefined` is absent once stored, as with `JSON.stringify`. */
export type JsonObject = { [key: string]: Json | undefined };

/** Whether a value has at most this many levels of objects and arrays. It looks no deeper, so a cycle is safe. */
export function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1));
}
