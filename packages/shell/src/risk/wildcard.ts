/** Matches `*` and `?` without backtracking further than the last star. */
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

/** Whether a shell glob can name a path. A bracket expression is taken to match any character. */
export function matchesGlob(glob: string, path: string): boolean {
  const [patterns, names] = [glob.split("/"), path.split("/")];
  return (
    patterns.length === names.length &&
    names.every((name, at) => {
      const pattern = (patterns[at] ?? "").replace(/\[[^[\]]*\]/g, "?");
      return (!name.startsWith(".") || pattern.startsWith(".")) && matchesWildcard(pattern, name);
    })
  );
}
