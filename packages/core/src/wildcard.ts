/** `*` matches any characters, and `?` one. It backtracks only to the last star, so many stars stay cheap. */
export function matchesWildcard(pattern: string, text: string): boolean {
  let [at, star, resume] = [0, -1, 0];
  for (let position = 0; position < text.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, position];
    else if (pattern[at] === "?" || pattern[at] === text[position]) [at, position] = [at + 1, position + 1];
    else if (star < 0) return false;
    else [at, position] = [star + 1, ++resume];
  }
  while (pattern[at] === "*") at++;
  return at === pattern.length;
}
