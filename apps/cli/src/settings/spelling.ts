import leven from "leven";

const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** The known name that `name` is a likely misspelling of. */
export function closestName(name: string, known: readonly string[]): string | undefined {
  const typed = bare(name);
  const letters = (word: string): string => [...word].sort().join("");
  // Swapped letters are the most common typo, so they count as closer.
  const distanceTo = (word: string): number => leven(typed, word) / (letters(word) === letters(typed) ? 4 : 1);
  return known
    .map((candidate) => ({ candidate, distance: distanceTo(bare(candidate)) }))
    .filter(({ distance }) => distance <= Math.min(2, (typed.length - 2) / 2))
    .sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
