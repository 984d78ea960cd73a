const MAX_WORDS = 200;
/** Less of an id than this would match by chance. */
const MIN_OF_ID = 4;

const folded = (text: string): string => text.normalize("NFKC").toLowerCase();

/**
 * A test for what a person typed in a search box. Each word must be in one of the texts, whole or as a part of a word,
 * in any case and width. Words in quotes must stand together.
 */
export function holdsWords(search: string): (texts: string[]) => boolean {
  const found = folded(search).matchAll(/["“]([^"“”]+)["”]|[^\s,、。]+/g);
  const words = [...new Set(Array.from(found, ([word, quoted]) => quoted ?? word))].slice(0, MAX_WORDS);
  return (texts) => {
    const all = folded(texts.join("\n"));
    return words.length > 0 && words.every((word) => all.includes(word));
  };
}

/** Whether a search is an id, or its start. */
export function startsId(search: string, id: string): boolean {
  const [typed, whole] = [search.trim().toLowerCase(), id.toLowerCase()];
  return typed === whole || (typed.length >= MIN_OF_ID && whole.startsWith(typed));
}
