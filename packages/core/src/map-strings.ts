/** A copy of plain data with `change` applied to every string in it, and `rename` to every key. All are well-formed. */
export function mapStrings<T>(
  value: T,
  change: (text: string, key: string) => string,
  rename: (key: string) => string = String,
): T {
  const map = (item: unknown, key: string): unknown => {
    if (typeof item === "string") return change(item, key).toWellFormed();
    if (Array.isArray(item)) return item.map((each) => map(each, key));
    if (typeof item !== "object" || item === null) return item;
    const entries = Object.entries(item).filter(([, child]) => child !== undefined);
    return Object.fromEntries(entries.map(([name, child]) => [rename(name).toWellFormed(), map(child, name)]));
  };
  return map(value, "") as T;
}
