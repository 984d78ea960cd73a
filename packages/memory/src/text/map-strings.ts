/** A copy of plain data with `change` applied to every string in it. Each result is well-formed. */
export function mapStrings<T>(value: T, change: (text: string, key: string) => string, key = ""): T {
  if (typeof value === "string") return change(value, key).toWellFormed() as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, key)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(
    entries.map(([name, child]) => [name.toWellFormed(), mapStrings(child, change, name)]),
  ) as T;
}
