const MAX_ENTRIES = 64;
const MAX_LENGTH = 2000;

/**
 * Keeps a pure function's latest results, because callers ask several things about one command in a row.
 * The results are shared, so nothing may change them.
 */
export function memoised<T>(compute: (command: string) => T): (command: string) => T {
  const results = new Map<string, T>();
  return (command) => {
    const result = results.get(command) ?? compute(command);
    if (command.length <= MAX_LENGTH) results.set(command, result);
    if (results.size > MAX_ENTRIES) results.delete(results.keys().next().value as string);
    return result;
  };
}
