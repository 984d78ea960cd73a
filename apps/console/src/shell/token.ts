const KEY = "evolver.token";

export function savedToken(): string | undefined {
  return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? undefined;
}

/** Unless it is `kept`, a token goes when its tab is closed. */
export function saveToken(token: string, kept: boolean): void {
  (kept ? localStorage : sessionStorage).setItem(KEY, token);
}

export function dropToken(): void {
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
}

/** Moves the token of a `#token=…` link out of the address bar. Returns whether there was one. */
export function takeLinkToken(): boolean {
  // In a form's encoding a plus is a space. In a token it is a plus.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token === null) return false;
  history.replaceState(null, "", location.pathname + location.search);
  if (token) saveToken(token, false);
  return true;
}
