import leven from "leven";

const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** The known name that `name` is a likely misspelling of. */
export function meant(name: string, known: readonly string[]): string | undefined {
  const tolerance = bare(name).length > 5 ? 2 : 1;
  const swapped = (other: string): boolean => [...bare(other)].sort().join() === [...bare(name)].sort().join();
  return known
    .map((candidate) => ({ candidate, distance: leven(bare(name), bare(candidate)) }))
    .filter(({ candidate, distance }) => distance <= tolerance || (distance === 2 && swapped(candidate)))
    .sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
