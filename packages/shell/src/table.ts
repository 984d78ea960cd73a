/** Splits a list. The tables write lists as space-separated words, as in "rm rmdir", both in keys and values. */
export function words(list: string): string[] {
  return list.split(/\s+/).filter(Boolean);
}

/** Whether a list holds a word, without splitting the list. */
export function inList(list: string | undefined, word: string): boolean {
  if (list === undefined || word === "" || /\s/.test(word)) return false;
  for (let at = list.indexOf(word); at >= 0; at = list.indexOf(word, at + 1)) {
    const end = at + word.length;
    if ((at === 0 || list.charCodeAt(at - 1) <= 32) && (end === list.length || list.charCodeAt(end) <= 32)) return true;
  }
  return false;
}

export type Table<T> = Readonly<Record<string, T>>;

export function lookUp<T>(table: Table<T> | undefined, word: string): T | undefined {
  for (const key in table) if (inList(key, word)) return table[key];
  return undefined;
}

/** A look-up for large tables. Its index is built on first use, so that importing costs nothing. */
export function indexTables<T>(...tables: Table<T>[]): (word: string) => T | undefined {
  let index: Map<string, T> | undefined;
  return (word) => {
    index ??= new Map(
      tables.flatMap(Object.entries).flatMap(([key, value]) => words(key).map((name): [string, T] => [name, value])),
    );
    return index.get(word);
  };
}
