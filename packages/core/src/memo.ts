/** Enough for the statements of a batch of runs, which each stage of learning goes through in turn. */
const GENERATION = 1024;
const MAX_LENGTH = 2000;

/**
 * Keeps a pure function's latest results, because callers ask several things about one text.
 * The results are shared, so nothing may change them.
 */
export function memoised<T>(compute: (text: string) => T): (text: string) => T {
  let [recent, older] = [new Map<string, T>(), new Map<string, T>()];
  return (text) => {
    if (text.length > MAX_LENGTH) return compute(text);
    if (recent.has(text)) return recent.get(text) as T;
    const result = older.has(text) ? (older.get(text) as T) : compute(text);
    if (recent.size >= GENERATION) [recent, older] = [new Map(), recent];
    recent.set(text, result);
    return result;
  };
}
