/** OpenSSH's wildcards, `*` and `?`. It backtracks to the last star only, so many stars stay cheap. */
export function matchesWildcard(text: string, pattern: string): boolean {
  let star = -1;
  let resume = 0;
  let p = 0;
  for (let t = 0; t < text.length; ) {
    if (pattern[p] === "*") {
      star = p++;
      resume = t;
    } else if (pattern[p] === "?" || pattern[p] === text[t]) {
      p++;
      t++;
    } else if (star >= 0) {
      p = star + 1;
      t = ++resume;
    } else return false;
  }
  while (pattern[p] === "*") p++;
  return p === pattern.length;
}

/** Some pattern matches, and none that starts with `!` does. */
export function matchesList(text: string, patterns: string[]): boolean {
  const excluded = patterns.some((pattern) => pattern.startsWith("!") && matchesWildcard(text, pattern.slice(1)));
  return !excluded && patterns.some((pattern) => matchesWildcard(text, pattern));
}
