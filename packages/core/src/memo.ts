const MAX_ENTRIES = 512;
const MAX_LENGTH = 2000;

/**
 * Keeps a pure function's latest results, because callers ask several things about one text.
 * The results are shared, so nothing may change them.
 */
export function memoised<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    if (results.has(text)) return results.get(text) as T;
    const result = compute(text);
    if (text.length <= MAX_LENGTH) results.set(text, result);
    if (results.size > MAX_ENTRIES) results.delete(results.keys().next().value as string);
    return result;
  };
}
