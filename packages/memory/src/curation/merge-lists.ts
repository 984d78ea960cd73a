/**
 * Pure. A three-way merge of two edits of one list: it keeps what either added, and drops what either removed.
 * undefined when both took out the same item and added different ones, as when each reworded it in their own way.
 */
export function mergeLists<T>(base: T[], mine: T[], theirs: T[], keyOf: (item: T) => string): T[] | undefined {
  const without = (list: T[], others: T[]): T[] => {
    const keys = new Set(others.map(keyOf));
    return list.filter((item) => !keys.has(keyOf(item)));
  };
  const [myAdditions, theirAdditions] = [without(mine, base), without(theirs, base)];
  const removedByBoth = without(base, [...mine, ...theirs]);
  const addedByOne = [...without(myAdditions, theirAdditions), ...without(theirAdditions, myAdditions)];
  if (removedByBoth.length > 0 && addedByOne.length > 0) return undefined;

  // The order of `theirs` is kept, unless `mine` moved or replaced something.
  const onlyAppended = base.every((item, i) => i < mine.length && keyOf(item) === keyOf(mine[i] as T));
  const [first, second] = onlyAppended ? [theirs, mine] : [mine, theirs];
  return [...without(first, without(base, second)), ...without(second, [...base, ...first])];
}
